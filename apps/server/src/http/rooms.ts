import { chooseGame, type GuestId } from '@tumbletile/engine';
import { createRoomSchema, isRefusal, parse, quickMatchSchema, refuse } from '@tumbletile/protocol';
import type { Refusal, RoomSummary } from '@tumbletile/protocol';
import { guestOf, guestRoute, roomOf, route, type Services } from '@tumbletile/server-kit';
import { Router, type Request } from 'express';
import { createMatchmaker } from '../rooms/quick-match.ts';
import { summaryOf } from '../rooms/room-summary.ts';

export function roomRoutes(services: Services): Router {
  const { store, rooms, games, limits, quotas, addressOf } = services;
  const findTable = createMatchmaker(services);

  async function whyNoRoom(guest: GuestId, request: Request): Promise<Refusal | null> {
    const most = limits.perGuest?.unfinishedRooms;
    if (most && (await store.rooms.of(guest, most)).length >= most)
      return refuse('forbidden', `You have ${most} unfinished games. Finish or leave one first.`);
    return quotas.take('rooms', addressOf(request));
  }

  async function create(host: GuestId, request: Request): Promise<{ code: string } | Refusal> {
    const body = parse(createRoomSchema, request.body);
    const choice = isRefusal(body) ? body : chooseGame(games, body.game, body.options);
    if (isRefusal(choice)) return choice;
    const live = (await whyNoRoom(host, request)) ?? (await rooms.create({ ...choice, host }));
    return isRefusal(live) ? live : { code: live.code };
  }

  async function quickMatch(guest: GuestId, request: Request): Promise<{ code: string } | Refusal> {
    const body = parse(quickMatchSchema, request.body);
    if (isRefusal(body)) return body;
    const choice = chooseGame(games, body.game, {});
    if (isRefusal(choice)) return choice;
    const live =
      (await whyNoRoom(guest, request)) ?? (await findTable(choice.game, guest, body.name));
    return isRefusal(live) ? live : { code: live.code };
  }

  async function summarise(request: Request): Promise<RoomSummary | Refusal> {
    const found = await roomOf(services, request, await guestOf(services, request));
    return isRefusal(found) ? found : summaryOf(found.live.code, found.room);
  }

  return Router()
    .post('/rooms', guestRoute(services, create))
    .post('/quick-match', guestRoute(services, quickMatch))
    .get('/rooms/:code', route(summarise));
}
