import { distinctName, isRefusal, nameSchema, type Refusal } from '@tumbletile/protocol';
import { route, signOutEverywhere } from '@tumbletile/server-kit';
import type { GuestCall, Quota, Route, Services } from '@tumbletile/server-kit';
import * as z from 'zod';
import { refuse } from '../../messages/index.ts';
import { asTeacher, idIn } from './access.ts';
import { classQueries, type PupilRow } from './class-queries.ts';
import { erasePupil } from './erasing.ts';
import { newKey } from './keys.ts';
import { enrol, namesSchema, NEW_PUPILS } from './roster.ts';
import { cardSchema } from './schemas.ts';
import { homeworkTables } from './tables.ts';

const NEW_CARDS: Quota = { count: 1000, minutes: 5, refuse: NEW_PUPILS.refuse };

export function rosterRoutes(services: Services): Route[] {
  const { store, clock, quotas } = services;
  const db = store.queries(homeworkTables);
  const classes = classQueries(store);

  /** For the teachers of the route's `:pupil`. */
  function withPupil<Made extends GuestCall, Answer>(
    handle: (pupil: PupilRow, call: Made) => Promise<Answer | Refusal>,
  ): (call: Made) => Promise<Answer | Refusal> {
    return asTeacher<Made, Answer>(services, async ({ id }, call) => {
      const found = await classes.pupil(idIn(call.params.pupil), clock.now());
      return found?.own.id === id
        ? handle(found.pupil, call)
        : refuse('not-found', 'homework.no-pupil');
    });
  }

  return [
    route({
      method: 'POST',
      path: '/api/classes/:id/pupils',
      summary: 'Adds pupils to a class',
      who: 'unmanaged',
      body: z.object({ pupils: namesSchema }),
      answer: z.object({ pupils: z.array(cardSchema) }),
      handle: asTeacher(services, async ({ id }, { body, address }) => {
        const pupils =
          (await quotas.take(NEW_PUPILS, address)) ?? (await enrol(services, id, body.pupils));
        return isRefusal(pupils) ? pupils : { pupils };
      }),
    }),
    route({
      method: 'PATCH',
      path: '/api/classes/:id/pupils/:pupil',
      summary: 'Renames a pupil',
      who: 'unmanaged',
      body: z.object({ name: nameSchema }),
      handle: withPupil(async (pupil, { body }) => {
        const others = (await classes.roster(pupil.class)).filter(({ id }) => id !== pupil.id);
        const taken = others.map(({ name }) => name);
        const name = distinctName(body.name, taken);
        await db.updateTable('pupils').set({ name }).where('id', '=', pupil.id).execute();
      }),
    }),
    route({
      method: 'POST',
      path: '/api/classes/:id/pupils/:pupil/card',
      summary: 'Replaces a pupil’s card',
      description: 'The old key stops working, and her devices are signed out. Her record stays.',
      who: 'unmanaged',
      answer: cardSchema,
      handle: withPupil(async ({ id }, { address }) => {
        const refusal = await quotas.take(NEW_CARDS, address);
        if (refusal) return refusal;
        const { key, stored } = await newKey(id);
        const pupil = await db
          .updateTable('pupils')
          .set((column) => ({ ...stored, card: column('card', '+', 1) }))
          .where('id', '=', id)
          .returning(['id', 'name', 'card'])
          .executeTakeFirst();
        await signOutEverywhere(services, id);
        return pupil ? { ...pupil, key } : refuse('not-found', 'homework.no-pupil');
      }),
    }),
    route({
      method: 'DELETE',
      path: '/api/classes/:id/pupils/:pupil',
      summary: 'Erases a pupil',
      description:
        'Her record goes, and every room and replay that names her. Her classmates’ records stay.',
      who: 'unmanaged',
      handle: withPupil((pupil) => erasePupil(services, pupil)),
    }),
  ];
}
