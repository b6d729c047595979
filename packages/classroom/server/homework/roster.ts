import { distinctName, issueOf, nameSchema, type Refusal } from '@tumbletile/protocol';
import { createManagedGuest, type Quota, type Services } from '@tumbletile/server-kit';
import * as z from 'zod';
import { refuse } from '../../messages/index.ts';
import { MOST_PUPILS, type Card } from '../../rules/homework/index.ts';
import type { PupilRow } from './class-queries.ts';
import { newKey } from './keys.ts';
import { homeworkTables } from './tables.ts';

const classFull = (): Refusal => refuse('bad-request', 'homework.full', { most: MOST_PUPILS });

/** Each of these requests may make a whole class's guests and keys. */
export const NEW_PUPILS: Quota = {
  count: 100,
  minutes: 5,
  perDay: 300,
  refuse: (wait) => refuse('rate-limited', 'homework.too-many', wait),
};

/** The names are counted first: cleaning thousands of them would hold the server up. */
export const namesSchema = z
  .array(z.string())
  .superRefine((names, context) => {
    if (names.length > MOST_PUPILS) context.addIssue(issueOf(classFull()));
  })
  .pipe(z.array(nameSchema));

/** Adds all of these pupils to a class, or none. A second Sam becomes "Sam 2". */
export async function enrol(
  services: Services,
  classId: string,
  names: readonly string[],
): Promise<Card[] | Refusal> {
  const db = services.store.queries(homeworkTables);
  const present = await db.selectFrom('pupils').selectAll().where('class', '=', classId).execute();
  if (present.length + names.length > MOST_PUPILS) return classFull();

  // A place is unique in its class, so of two requests at once only one can take the last.
  const first = Math.max(-1, ...present.map(({ place }) => place)) + 1;
  const rows: PupilRow[] = [];
  const cards: Card[] = [];
  // Together, so that they wait for the disk once and not once each.
  const guests = await Promise.all(
    names.map(async (asked) => ({ asked, id: await createManagedGuest(services) })),
  );
  for (const [index, { asked, id }] of guests.entries()) {
    const taken = [...present, ...rows].map(({ name }) => name);
    const { key, stored } = await newKey(id);
    const pupil = { id, name: distinctName(asked, taken), card: 1 };
    rows.push({ ...pupil, ...stored, class: classId, place: first + index });
    cards.push({ ...pupil, key });
  }
  if (rows.length === 0) return [];
  const added = await db
    .insertInto('pupils')
    .values(rows)
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .execute();
  if (added.length === rows.length) return cards;
  for (const { id } of added) await db.deleteFrom('pupils').where('id', '=', id).execute();
  return enrol(services, classId, names);
}
