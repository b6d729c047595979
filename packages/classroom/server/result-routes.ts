import { reset, type GuestId, type Room } from '@tumbletile/engine';
import { isRefusal, refuse, type Refusal } from '@tumbletile/protocol';
import { guestRoute, roomOf, type Services } from '@tumbletile/server-kit';
import type { WordsReplay } from '@tumbletile/words/rules';
import { Router, type Request, type Response } from 'express';
import { classResults, type ClassResults } from '../rules/index.ts';
import { csvOf } from './csv.ts';

function unlessTeacher({ table, format }: Room, guest: GuestId): Refusal | null {
  if (!format.supervised)
    return refuse('not-found', 'This room is not a classroom, so it has no class results.');
  return table.host === guest
    ? null
    : refuse('not-host', 'A class’s results are for its teacher alone.');
}

/** A class's results are worked out from its replays, so deleting those leaves nothing behind. */
export function resultRoutes(services: Services): Router {
  const { store } = services;

  async function read(guest: GuestId, request: Request): Promise<ClassResults | Refusal> {
    const found = await roomOf(services, request, guest);
    if (isRefusal(found)) return found;
    const refusal = unlessTeacher(found.room, guest);
    if (refusal) return refusal;
    const replays = (
      await Promise.all((await store.replays.ids(found.live.code)).map(store.replays.get))
    )
      .flatMap((stored) => (stored ? (JSON.parse(stored.replay) as WordsReplay) : []))
      .filter(({ options }) => options.classroom);
    return classResults(
      replays,
      found.room.table.seats.map(({ id, name }) => ({ player: id, name })),
    );
  }

  async function download(
    guest: GuestId,
    request: Request,
    response: Response,
  ): Promise<Refusal | undefined> {
    const results = await read(guest, request);
    if (isRefusal(results)) return results;
    response.attachment('class-results.csv').send(csvOf(results));
  }

  async function erase(guest: GuestId, request: Request): Promise<Refusal | undefined> {
    const found = await roomOf(services, request, guest);
    if (isRefusal(found)) return found;
    const decision = await found.live.act(
      (room, context) => unlessTeacher(room, guest) ?? reset(room, context),
    );
    if (isRefusal(decision)) return decision;
    await store.rooms.forgetPast(found.live.code);
  }

  return Router()
    .get('/rooms/:code/results', guestRoute(services, read))
    .get('/rooms/:code/results.csv', guestRoute(services, download))
    .delete('/rooms/:code/results', guestRoute(services, erase));
}
