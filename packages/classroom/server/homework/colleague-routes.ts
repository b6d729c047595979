import type { Refusal } from '@tumbletile/protocol';
import { createCredential, hashOf, route, SingleFlight } from '@tumbletile/server-kit';
import type { Route, Services } from '@tumbletile/server-kit';
import { DAY } from '@tumbletile/store';
import * as z from 'zod';
import { refuse } from '../../messages/index.ts';
import { asOwner, asTeacher, idIn } from './access.ts';
import { classQueries } from './class-queries.ts';
import { whyNoClass } from './class-routes.ts';
import { homeworkTables } from './tables.ts';

const INVITE_DAYS = 7;
const MOST_COLLEAGUES = 10;
const NO_INVITE = { invite: null, invite_until: null };

export function colleagueRoutes(services: Services): Route[] {
  const { store, clock } = services;
  const db = store.queries(homeworkTables);
  const classes = classQueries(store);
  /** A double tap uses an invitation once. */
  const acceptances = new SingleFlight<Refusal | undefined>();

  async function accept(guest: string, id: string, invite: string): Promise<Refusal | undefined> {
    const now = clock.now();
    // A teacher who tries her own link does not use it up.
    if (await classes.taughtBy(guest, id, now)) return;
    const refusal = await whyNoClass(services, guest);
    if (refusal) return refusal;
    const used = await db
      .updateTable('classes')
      .set(NO_INVITE)
      .where('id', '=', id)
      .where('invite', '=', hashOf(invite))
      .where('invite_until', '>', now)
      .returning('id')
      .executeTakeFirst();
    if (!used) return refuse('not-found', 'homework.no-invite');
    const teacher = { class: id, teacher: guest, since: now };
    await db.insertInto('class_teachers').values(teacher).execute();
  }

  return [
    route({
      method: 'POST',
      path: '/api/classes/:id/invite',
      summary: 'Makes an invitation for one colleague, for the teacher who made the class',
      description: `It lasts ${INVITE_DAYS} days, and replaces any that is unused.`,
      who: 'unmanaged',
      answer: z.object({ invite: z.string() }),
      handle: asOwner(services, async ({ id }) => {
        if ((await classes.teachers(id)).length > MOST_COLLEAGUES)
          return refuse('forbidden', 'homework.most-colleagues', { count: MOST_COLLEAGUES });
        const { value, hash } = createCredential();
        const invite = { invite: hash, invite_until: clock.now() + INVITE_DAYS * DAY };
        await db.updateTable('classes').set(invite).where('id', '=', id).execute();
        return { invite: value };
      }),
    }),
    route({
      method: 'POST',
      path: '/api/classes/:id/colleagues',
      summary: 'Takes up an invitation to teach a class',
      who: 'unmanaged',
      body: z.object({ invite: z.string().max(100) }),
      handle: ({ guest, params, body: { invite } }) =>
        acceptances.share(`${guest} ${params.id} ${invite}`, () =>
          accept(guest, idIn(params.id), invite),
        ),
    }),
    route({
      method: 'DELETE',
      path: '/api/classes/:id/colleagues',
      summary: 'Ends colleagues’ access',
      description:
        'From the teacher who made the class, it ends everyone’s and any invitation. From a colleague, her own.',
      who: 'unmanaged',
      handle: asTeacher(services, async ({ id, owner }, { guest }) => {
        const teachers = db.deleteFrom('class_teachers').where('class', '=', id);
        if (guest === owner)
          await db.updateTable('classes').set(NO_INVITE).where('id', '=', id).execute();
        await teachers.where('teacher', guest === owner ? '!=' : '=', guest).execute();
      }),
    }),
  ];
}
