import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { reset, type GuestId } from '@tumbletile/engine';
import { isRefusal, refuse, type Refusal } from '@tumbletile/protocol';
import { guestRoute, roomOf, type Services } from '@tumbletile/server-kit';
import { Router, type Request, type RequestHandler, type Response } from 'express';
import { csvOf } from './csv.ts';
import { jsonOf, resultsOf, type StreamedResults } from './results.ts';
import { roundsIn } from './round-queries.ts';

interface FoundClass extends Exclude<Awaited<ReturnType<typeof roomOf>>, Refusal> {
  /** Of the room's replays. */
  ids: string[];
}

/** A download that has stalled for this long is dropped, as the guest's next one waits for it. */
const STALLED_MS = 20_000;

/** A class's summaries go with its replays, so deleting those leaves nothing behind. */
export function resultRoutes(services: Services): Router {
  const { store, logger } = services;
  /** Each guest's latest request. A guest's requests take turns, so that a burst costs as one does. */
  const latest = new Map<GuestId, Promise<unknown>>();

  function inTurn(
    handle: (guest: GuestId, request: Request, response: Response) => unknown,
  ): RequestHandler {
    return guestRoute(services, (guest, request, response) => {
      const run = (): unknown => handle(guest, request, response);
      const turn = (latest.get(guest) ?? Promise.resolve()).then(run, run);
      latest.set(guest, turn);
      return turn.finally(() => latest.get(guest) === turn && latest.delete(guest));
    });
  }

  /** The teacher is whoever taught the first round: in format 1, a pupil could take a room over. */
  async function findClass(guest: GuestId, request: Request): Promise<FoundClass | Refusal> {
    const found = await roomOf(services, request, guest);
    if (isRefusal(found)) return found;
    const ids = await store.replays.ids(found.live.code);
    const first = await roundsIn(store, ids).next();
    const teacher = first.done ? found.room.table.supervisor : first.value.teacher;
    if (teacher === null)
      return refuse('not-found', 'This room is not a classroom, so it has no class results.');
    return teacher === guest
      ? { ...found, ids }
      : refuse('not-host', 'A class’s results are for its teacher alone.');
  }

  async function read(guest: GuestId, request: Request): Promise<StreamedResults | Refusal> {
    const found = await findClass(guest, request);
    return isRefusal(found) ? found : resultsOf(found.room.table, () => roundsIn(store, found.ids));
  }

  /** A failure part of the way through cuts the connection, which is how the reader learns of it. */
  async function send(parts: AsyncIterable<string | Buffer>, response: Response): Promise<void> {
    response.setTimeout(STALLED_MS, () => response.destroy());
    await pipeline(Readable.from(parts), response).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== 'ERR_STREAM_PREMATURE_CLOSE')
        logger.warn({ err: error }, 'A class’s results were cut short.');
    });
  }

  async function sendJson(
    guest: GuestId,
    request: Request,
    response: Response,
  ): Promise<Refusal | undefined> {
    const results = await read(guest, request);
    if (isRefusal(results)) return results;
    await send(jsonOf(results), response.type('json'));
  }

  async function sendCsv(
    guest: GuestId,
    request: Request,
    response: Response,
  ): Promise<Refusal | undefined> {
    const { separator = 'comma' } = request.query;
    if (separator !== 'comma' && separator !== 'semicolon')
      return refuse('bad-request', 'The separator can be comma or semicolon.');
    const results = await read(guest, request);
    if (isRefusal(results)) return results;
    await send(csvOf(results, separator), response.attachment('class-results.csv'));
  }

  async function erase(guest: GuestId, request: Request): Promise<Refusal | undefined> {
    const found = await findClass(guest, request);
    if (isRefusal(found)) return found;
    const decision = await found.live.act(reset);
    if (isRefusal(decision)) return decision;
    await store.rooms.forgetPast(found.live.code);
  }

  return Router()
    .get('/rooms/:code/results', inTurn(sendJson))
    .get('/rooms/:code/results.csv', inTurn(sendCsv))
    .delete('/rooms/:code/results', inTurn(erase));
}
