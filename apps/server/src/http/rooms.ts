import { chooseGame } from '@tumbletile/engine';
import { createRoomSchema, isRefusal, quickMatchSchema } from '@tumbletile/protocol';
import type { Refusal } from '@tumbletile/protocol';
import { roomCodeSchema, roomOf, route } from '@tumbletile/server-kit';
import type { GuestCall, Route, Services } from '@tumbletile/server-kit';
import { refuse } from '../messages/index.ts';
import { createMatchmaker } from '../rooms/quick-match.ts';
import { summaryOf, summarySchema } from '../rooms/room-summary.ts';

export function roomRoutes(services: Services): Route[] {
  const { store, rooms, games, limits, quotas } = services;
  const findTable = createMatchmaker(services);

  async function whyNoRoom({ guest, address }: GuestCall): Promise<Refusal | null> {
    const most = limits.perGuest?.unfinishedRooms;
    if (most && (await store.rooms.of(guest, most)).length >= most)
      return refuse('forbidden', 'server.too-many-unfinished', { most });
    return quotas.take('rooms', address);
  }

  return [
    route({
      method: 'POST',
      path: '/api/rooms',
      summary: 'Opens a room',
      description: 'The caller is its host, and has yet to sit.',
      who: 'starter',
      body: createRoomSchema,
      answer: roomCodeSchema,
      async handle(call) {
        const choice = chooseGame(games, call.body.game, call.body.options);
        if (isRefusal(choice)) return choice;
        const live =
          (await whyNoRoom(call)) ?? (await rooms.create({ ...choice, host: call.guest }));
        return isRefusal(live) ? live : { code: live.code };
      },
    }),
    route({
      method: 'POST',
      path: '/api/quick-match',
      summary: 'Seats the caller at a public table',
      who: 'starter',
      body: quickMatchSchema,
      answer: roomCodeSchema,
      async handle(call) {
        const { guest, body } = call;
        const choice = chooseGame(games, body.game, {});
        if (isRefusal(choice)) return choice;
        const live = (await whyNoRoom(call)) ?? (await findTable(choice.game, guest, body.name));
        return isRefusal(live) ? live : { code: live.code };
      },
    }),
    route({
      method: 'GET',
      path: '/api/rooms/:code',
      summary: 'A room’s summary',
      description: 'A code may be in any letter case, with spaces or dashes.',
      who: 'anyone',
      answer: summarySchema,
      async handle(call) {
        const found = await roomOf(services, call);
        return isRefusal(found) ? found : summaryOf(found.live.code, found.room);
      },
    }),
  ];
}
