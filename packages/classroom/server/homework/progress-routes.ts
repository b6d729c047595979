import { setImmediate } from 'node:timers/promises';
import { route, type Route, type Services } from '@tumbletile/server-kit';
import * as z from 'zod';
import { refuse } from '../../messages/index.ts';
import { isFor, recordOf } from '../../rules/homework/index.ts';
import type {
  Assignment,
  RosterPupil,
  WordProgress,
  WordRecord,
} from '../../rules/homework/index.ts';
import { stream, takingTurns } from '../streaming.ts';
import { asTeacher } from './access.ts';
import { classQueries } from './class-queries.ts';
import { roundsOf } from './round-queries.ts';
import { progressSchema, termSchema } from './schemas.ts';
import { TermTotals } from './term.ts';

const WIDEST_OFFSET = 14 * 60;
const UNSEEN: WordProgress = { state: 'unseen', attempts: [] };

/** An object with hundreds of keys is slow to make and to write. A word needs no escaping. */
function wordsJson(record: WordRecord): string {
  const entries = Array.from(record, ([word, { state, attempts }]) => {
    const tried = attempts.length > 0 ? JSON.stringify(attempts) : '[]';
    return `"${word}":{"state":"${state}","attempts":${tried}}`;
  });
  return `{${entries.join()}}`;
}

/** Both routes read a pupil at a time, and other work gets its turn in between. */
export function progressRoutes(services: Services): Route[] {
  const { store, logger } = services;
  const classes = classQueries(store);
  const inTurn = takingTurns();

  async function* jsonOf(pupils: RosterPupil[], assignments: Assignment[]): AsyncGenerator<string> {
    yield '{"pupils":[';
    for (const [index, { id, name }] of pupils.entries()) {
      await setImmediate();
      const record = recordOf(await roundsOf(store, id));
      for (const { list } of assignments.filter((assignment) => isFor(assignment, id)))
        for (const word of list) if (!record.has(word)) record.set(word, UNSEEN);
      const start = `${index > 0 ? ',' : ''}{"id":"${id}","name":${JSON.stringify(name)}`;
      yield `${start},"words":${wordsJson(record)}}`;
    }
    yield ']}';
  }

  return [
    route({
      method: 'GET',
      path: '/api/classes/:id/progress',
      summary: 'Each pupil’s words and wrong spellings, for the class’s teachers',
      description: 'The latest round in which she reached a word decides its state.',
      who: 'unmanaged',
      query: z.object({ pupil: z.string().optional().describe('Only this one.') }),
      answer: progressSchema,
      handle: asTeacher(services, ({ id }, { guest, query: { pupil }, response }) =>
        inTurn(guest, async () => {
          const pupils = (await classes.roster(id)).filter((one) => one.id === (pupil ?? one.id));
          if (pupil !== undefined && pupils.length === 0)
            return refuse('not-found', 'homework.no-pupil');
          const parts = jsonOf(pupils, await classes.assignments(id));
          return stream(parts, response.type('json'), logger);
        }),
      ),
    }),
    route({
      method: 'GET',
      path: '/api/classes/:id/term',
      summary: 'The grid of pupils by week, and the commonest mistakes, for the class’s teachers',
      who: 'unmanaged',
      query: z.object({
        utcOffset: z.coerce
          .number()
          .min(-WIDEST_OFFSET)
          .max(WIDEST_OFFSET)
          .default(0)
          .describe('Minutes east of UTC, for where weeks begin.'),
      }),
      answer: termSchema,
      handle: asTeacher(services, ({ id }, { guest, query }) =>
        inTurn(guest, async () => {
          const totals = new TermTotals(await classes.assignments(id), query.utcOffset);
          for (const pupil of await classes.roster(id)) {
            await setImmediate();
            totals.add(pupil.id, await roundsOf(store, pupil.id));
          }
          return totals.term;
        }),
      ),
    }),
  ];
}
