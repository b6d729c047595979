import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { reset, type GuestId } from '@tumbletile/engine';
import { isRefusal, type Refusal } from '@tumbletile/protocol';
import { roomOf, route, type GuestCall, type Route, type Services } from '@tumbletile/server-kit';
import type { Response } from 'express';
import * as z from 'zod';
import { refuse } from '../messages/index.ts';
import type { ClassResults, Separator } from '../rules/index.ts';
import { csvOf } from './csv.ts';
import { jsonOf, resultsOf, type StreamedResults } from './results.ts';
import { roundsIn } from './round-queries.ts';

interface FoundClass extends Exclude<Awaited<ReturnType<typeof roomOf>>, Refusal> {
  /** Of the room's replays. */
  ids: string[];
}

/** A download that has stalled for this long is dropped, as the guest's next one waits for it. */
const STALLED_MS = 20_000;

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
  /** Each guest's latest request. A guest's requests take turns, so that a burst costs as one does. */
  const latest = new Map<GuestId, Promise<unknown>>();

  function inTurn<Made extends GuestCall, Answer>(
    handle: (call: Made) => Promise<Answer>,
  ): (call: Made) => Promise<Answer> {
    return (call) => {
      const { guest } = call;
      const run = (): Promise<Answer> => handle(call);
      const turn = (latest.get(guest) ?? Promise.resolve()).then(run, run);
      latest.set(guest, turn);
      return turn.finally(() => latest.get(guest) === turn && latest.delete(guest));
    };
  }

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

  /** A failure part of the way through cuts the connection, which is how the reader learns of it. */
  async function send(
    parts: AsyncIterable<string | Buffer>,
    response: Response,
  ): Promise<Response> {
    response.setTimeout(STALLED_MS, () => response.destroy());
    await pipeline(Readable.from(parts), response).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== 'ERR_STREAM_PREMATURE_CLOSE')
        logger.warn({ err: error }, 'A class’s results were cut short.');
    });
    return response;
  }

  async function sendJson(call: GuestCall): Promise<Response | Refusal> {
    const results = await read(call);
    return isRefusal(results) ? results : send(jsonOf(results), call.response.type('json'));
  }

  async function sendCsv(
    call: GuestCall<unknown, { separator: Separator }>,
  ): Promise<Response | Refusal> {
    const results = await read(call);
    if (isRefusal(results)) return results;
    return send(
      csvOf(results, call.query.separator),
      call.response.attachment('class-results.csv'),
    );
  }

  async function erase(call: GuestCall): Promise<Refusal | undefined> {
    const found = await findClass(call);
    if (isRefusal(found)) return found;
    const decision = await found.live.act(reset);
    if (isRefusal(decision)) return decision;
    await store.rooms.forgetPast(found.live.code);
  }

  return [
    route({
      method: 'GET',
      path: '/api/rooms/:code/results',
      summary: 'A classroom’s results, for its teacher',
      who: 'guest',
      answer: resultsSchema,
      handle: inTurn(sendJson),
    }),
    route({
      method: 'GET',
      path: '/api/rooms/:code/results.csv',
      summary: 'A classroom’s results as a spreadsheet, for its teacher',
      who: 'guest',
      query: csvQuery,
      answer: z.string(),
      mediaType: 'text/csv',
      handle: inTurn(sendCsv),
    }),
    route({
      method: 'DELETE',
      path: '/api/rooms/:code/results',
      summary: 'Deletes a classroom’s results, replays and names, for its teacher',
      who: 'guest',
      handle: inTurn(erase),
    }),
  ];
}
