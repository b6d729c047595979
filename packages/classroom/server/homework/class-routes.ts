import { isRefusal, type Refusal } from '@tumbletile/protocol';
import { randomHex, route, type Route, type Services } from '@tumbletile/server-kit';
import { sql } from 'kysely';
import * as z from 'zod';
import { refuse } from '../../messages/index.ts';
import { titleSchema } from '../title.ts';
import { asOwner, asTeacher, ID_BYTES } from './access.ts';
import { classQueries } from './class-queries.ts';
import { eraseClass } from './erasing.ts';
import { enrol, namesSchema, NEW_PUPILS } from './roster.ts';
import { cardSchema, classSchema } from './schemas.ts';
import { homeworkTables } from './tables.ts';

export const CLASSES_PER_TEACHER = 50;
const TOO_MANY = refuse('forbidden', 'homework.most-classes', { count: CLASSES_PER_TEACHER });

export async function whyNoClass({ store }: Services, teacher: string): Promise<Refusal | null> {
  return (await classQueries(store).of(teacher)).length < CLASSES_PER_TEACHER ? null : TOO_MANY;
}

export function classRoutes(services: Services): Route[] {
  const { store, clock, quotas } = services;
  const db = store.queries(homeworkTables);
  const classes = classQueries(store);

  return [
    route({
      method: 'POST',
      path: '/api/classes',
      summary: 'Makes a class, with a card for each pupil',
      who: 'starter',
      body: z.object({ title: titleSchema.default(''), pupils: namesSchema.default([]) }),
      answer: z.object({ id: z.string(), pupils: z.array(cardSchema) }),
      async handle({ guest, address, body }) {
        const refusal =
          (await whyNoClass(services, guest)) ?? (await quotas.take(NEW_PUPILS, address));
        if (refusal) return refusal;
        const [id, now] = [randomHex(ID_BYTES), clock.now()];
        const row = { id, owner: guest, title: body.title, used_at: now };
        await db.insertInto('classes').values(row).execute();
        const teacher = { class: id, teacher: guest, since: now };
        const hasSpace = sql`(select count(*) from class_teachers where teacher = ${guest}) < ${CLASSES_PER_TEACHER}`;
        if (!(await store.writeIf(homeworkTables.insert('class_teachers', teacher), hasSpace))) {
          await db.deleteFrom('classes').where('id', '=', id).execute();
          return TOO_MANY;
        }
        const pupils = await enrol(services, id, body.pupils);
        return isRefusal(pupils) ? pupils : { id, pupils };
      },
    }),
    route({
      method: 'GET',
      path: '/api/classes',
      summary: 'The classes that the caller teaches',
      who: 'unmanaged',
      answer: z.object({ classes: z.array(z.object({ id: z.string(), title: z.string() })) }),
      handle: async ({ guest }) => ({ classes: await classes.of(guest) }),
    }),
    route({
      method: 'GET',
      path: '/api/classes/:id',
      summary: 'A class’s roster and assignments, for its teachers',
      who: 'unmanaged',
      answer: classSchema,
      handle: asTeacher(services, async ({ id, title, owner }, { guest }) => ({
        id,
        title,
        owner: owner === guest,
        colleagues: (await classes.teachers(id)).length - 1,
        pupils: await classes.roster(id),
        assignments: await classes.assignments(id),
      })),
    }),
    route({
      method: 'PATCH',
      path: '/api/classes/:id',
      summary: 'Renames a class',
      who: 'unmanaged',
      body: z.object({ title: titleSchema }),
      handle: asTeacher(services, async ({ id }, { body }) => {
        await db.updateTable('classes').set(body).where('id', '=', id).execute();
      }),
    }),
    route({
      method: 'DELETE',
      path: '/api/classes/:id',
      summary: 'Erases a class, for the teacher who made it',
      description: 'Its pupils go, with their records and every room and replay that names them.',
      who: 'unmanaged',
      handle: asOwner(services, ({ id }) => eraseClass(services, id)),
    }),
  ];
}
