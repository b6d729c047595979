import { reset } from '@tumbletile/engine';
import { isRefusal, type Refusal } from '@tumbletile/protocol';
import { roomOf, route, type GuestCall, type Route, type Services } from '@tumbletile/server-kit';
import type { Response } from 'express';
import * as z from 'zod';
import { refuse } from '../messages/index.ts';
import type { ClassResults, Separator } from '../rules/index.ts';
import { csvOf } from './csv.ts';
import { forgetLesson } from './homework/round-queries.ts';
import { jsonOf, resultsOf, type StreamedResults } from './results.ts';
import { roundsIn } from './round-queries.ts';
import { stream, takingTurns } from './streaming.ts';

interface FoundClass extends Exclude<Awaited<ReturnType<typeof roomOf>>, Refusal> {
  /** Of the room's replays. */
  ids: string[];
}

const words = z.array(z.string());
const resultsSchema: z.ZodType<ClassResults> = z.object({
  pupils: z.array(z.object({ player: z.int(), name: z.string() })),
  rounds: z.array(
    z.object({
      match: z.int(),
      finishedAt: z.string(),
      words: words.describe('Those that the deck was made from.'),
      total: z.int(),
      pupils: z.array(
        z.object({ player: z.int(), score: z.int(), made: words, missed: words, others: words }),
      ),
    }),
  ),
});

const csvQuery = z.object({
  separator: z
    .enum(['comma', 'semicolon'], 'The separator can be comma or semicolon.')
    .default('comma'),
});

/** A class's summaries go with its replays, so deleting those leaves nothing behind. */
export function resultRoutes(services: Services): Route[] {
  const { store, logger } = services;
  const inTurn = takingTurns();

  /** The teacher is whoever taught the first round: in format 1, a pupil could take a room over. */
  async function findClass(call: GuestCall): Promise<FoundClass | Refusal> {
    const found = await roomOf(services, call);
    if (isRefusal(found)) return found;
    const ids = await store.replays.ids(found.live.code);
    const first = await roundsIn(store, ids).next();
    const teacher = first.done ? found.room.table.supervisor : first.value.teacher;
    if (teacher === null) return refuse('not-found', 'class.not-a-classroom');
    return teacher === call.guest ? { ...found, ids } : refuse('not-host', 'class.results.private');
  }

  async function read(call: GuestCall): Promise<StreamedResults | Refusal> {
    const found = await findClass(call);
    return isRefusal(found) ? found : resultsOf(found.room.table, () => roundsIn(store, found.ids));
  }

  async function sendJson(call: GuestCall): Promise<Response | Refusal> {
    const results = await read(call);
    return isRefusal(results)
      ? results
      : stream(jsonOf(results), call.response.type('json'), logger);
  }

  async function sendCsv(
    call: GuestCall<unknown, { separator: Separator }>,
  ): Promise<Response | Refusal> {
    const results = await read(call);
    if (isRefusal(results)) return results;
    return stream(
      csvOf(results, call.query.separator),
      call.response.attachment('class-results.csv'),
      logger,
    );
  }

  async function erase(call: GuestCall): Promise<Refusal | undefined> {
    const found = await findClass(call);
    if (isRefusal(found)) return found;
    const decision = await found.live.act(reset);
    if (isRefusal(decision)) return decision;
    await forgetLesson(store, found.live.code, call.guest);
    await store.rooms.forgetPast(found.live.code);
  }

  return [
    route({
      method: 'GET',
      path: '/api/rooms/:code/results',
      summary: 'A classroom’s results, for its teacher',
      who: 'guest',
      answer: resultsSchema,
      handle: (call) => inTurn(call.guest, () => sendJson(call)),
    }),
    route({
      method: 'GET',
      path: '/api/rooms/:code/results.csv',
      summary: 'A classroom’s results as a spreadsheet, for its teacher',
      who: 'guest',
      query: csvQuery,
      answer: z.string(),
      mediaType: 'text/csv',
      handle: (call) => inTurn(call.guest, () => sendCsv(call)),
    }),
    route({
      method: 'DELETE',
      path: '/api/rooms/:code/results',
      summary: 'Deletes a classroom’s results, replays and names, for its teacher',
      who: 'guest',
      handle: (call) => inTurn(call.guest, () => erase(call)),
    }),
  ];
}
