import { phaseOf, type GuestId, type Room } from '@tumbletile/engine';
import { isRefusal, readCode } from '@tumbletile/protocol';
import { eraseRooms, phaseSchema, route, type Route, type Services } from '@tumbletile/server-kit';
import * as z from 'zod';
import { refuse } from '../messages/index.ts';
import type { ListedRoom, RoomPage } from '../rules/index.ts';
import { presenceOn, type Presence } from './presence.ts';

const PAGE = 50;
/** A search by name has to wake each room, so one request looks no further. */
const SEARCHED = 200;

const querySchema = z.object({
  occupied: z.stringbool().default(false).describe('`true` for only those with a connection.'),
  search: z.string().max(200).default('').describe('A code, a link, or part of a player’s name.'),
  after: z
    .string()
    .regex(/^\d{1,15}\.\w{1,12}$/, 'must be the "next" of an earlier page')
    .optional(),
});
type Query = z.output<typeof querySchema>;

const pageSchema: z.ZodType<RoomPage> = z.object({
  rooms: z.array(
    z.object({
      code: z.string(),
      game: z.string(),
      phase: phaseSchema,
      names: z.array(z.string()),
      players: z.array(
        z.object({ name: z.string(), guest: z.string().nullable(), present: z.boolean() }),
      ),
      people: z.int().describe('Guests who are connected, watchers too.'),
      changedAt: z.number(),
    }),
  ),
  next: z.string().nullable().describe('For `after`. A search may have more after an empty page.'),
});

/** It is built up from nothing, so that none of a match's secrets can come along. */
function listed(code: string, room: Room, here = new Set<GuestId>()): ListedRoom {
  const players = room.table.seats
    .filter(({ left }) => !left)
    .map(({ name, guest }) => ({ name, guest, present: guest !== null && here.has(guest) }));
  return {
    code,
    game: room.game.id,
    phase: phaseOf(room),
    names: players.map(({ name }) => name),
    players,
    people: here.size,
    changedAt: room.at,
  };
}

export function roomRoutes(services: Services): Route[] {
  const { store, rooms, operator, logger } = services;

  async function candidates(
    { occupied, after }: Query,
    presence: Presence,
    limit: number,
  ): Promise<{ code: string; usedAt: number }[]> {
    const [usedAt, code = ''] = after?.split('.') ?? [];
    if (!occupied)
      return store.survey.rooms(limit, after ? { code, usedAt: Number(usedAt) } : undefined);
    const codes = [...presence.keys()].filter((other) => other > code).sort();
    return codes.slice(0, limit).map((code) => ({ code, usedAt: 0 }));
  }

  async function list(query: Query): Promise<RoomPage> {
    const presence = presenceOn(await operator.nodes());
    const read = async (code: string): Promise<ListedRoom[]> => {
      const room = await rooms.look(code);
      return room && !isRefusal(room) ? [listed(code, room, presence.get(code))] : [];
    };
    // A name of six letters can pass for a code.
    const code = query.after ? null : readCode(query.search);
    const named = code === null ? [] : await read(code);
    if (named.length > 0) return { rooms: named, next: null };

    const search = query.search.normalize('NFC').trim().toLowerCase();
    const limit = search ? SEARCHED : PAGE;
    const found = await candidates(query, presence, limit + 1);
    const page = found.slice(0, limit);
    const last = found.length > limit ? page.at(-1) : undefined;
    const all = (await Promise.all(page.map(({ code }) => read(code)))).flat();
    return {
      rooms: all.filter(
        ({ names }) => !search || names.some((name) => name.toLowerCase().includes(search)),
      ),
      next: last ? `${last.usedAt}.${last.code}` : null,
    };
  }

  return [
    route({
      method: 'GET',
      path: '/api/admin/rooms',
      summary: 'The rooms, the last used first',
      description: `A page has ${PAGE}. A search by name looks through ${SEARCHED} at a time.`,
      who: 'operator',
      query: querySchema,
      answer: pageSchema,
      handle: ({ query }) => list(query),
    }),
    route({
      method: 'DELETE',
      path: '/api/admin/rooms/:code',
      summary: 'Closes a room, and deletes it with its replays',
      who: 'operator',
      async handle({ params, address }) {
        const code = readCode(params.code ?? '');
        if (code === null || !(await store.rooms.seqs([code])).get(code))
          return refuse('room-not-found', 'admin.gone');
        await eraseRooms(services, [code]);
        logger.info({ room: code, address }, 'The admin closed a room.');
        await store.scrub();
      },
    }),
  ];
}
