import {
  handleCommand,
  seatsOf,
  type Context,
  type Decision,
  type Game,
  type GuestId,
  type PresenceLookup,
  type Room,
} from '@tumbletile/engine';
import { isRefusal, type Refusal } from '@tumbletile/protocol';
import type { LiveRoom } from '@tumbletile/runtime';
import type { Services } from '@tumbletile/server-kit';
import { refuse } from '../messages/index.ts';

/** A table where no one has sat for this long, and no one is waiting, has been abandoned. */
const ABANDONED_MS = 10_000;
const CLOSED = ['room-full', 'wrong-phase', 'room-not-found'];

function isFilling({ table }: Room): boolean {
  return !table.start && table.match === 1;
}

function looksAbandoned({ table }: Room, presence: PresenceLookup, now: number): boolean {
  const waiting = table.seats.some(({ guest }) => guest && presence.absentSince(guest) === null);
  return !waiting && now - table.seatedAt > ABANDONED_MS;
}

function sitAtTable(room: Room, guest: GuestId, name: string, context: Context): Decision {
  const { table } = room;
  if (!isFilling(room) || looksAbandoned(room, context.presence, context.now))
    return refuse('wrong-phase', 'server.table-closed');
  const [seat] = seatsOf(table, guest);
  if (seat !== undefined) return { ok: true, entry: null, room, seat };
  return handleCommand(room, guest, { type: 'sit', name }, context);
}

/**
 * Seats guests at the public table that is filling, or opens the next. The store names that table,
 * so all nodes agree on it; one node's guests take turns, so that they open no spare ones.
 */
export function createMatchmaker({
  store,
  rooms,
  clock,
}: Services): (game: Game, guest: GuestId, name: string) => Promise<LiveRoom | Refusal> {
  async function seat(game: Game, guest: GuestId, name: string): Promise<LiveRoom | Refusal> {
    let code = await store.openTables.get(game.id);
    for (;;) {
      const found = code === null ? null : await rooms.find(code);
      const live = isRefusal(found) ? null : found;
      if (live && isFilling(live.room) && looksAbandoned(live.room, live.presence, clock.now()))
        await live.askPeers();
      const decision = await live?.act((room, context) => sitAtTable(room, guest, name, context));
      if (live && decision?.ok) return live;
      if (decision && !decision.ok && !CLOSED.includes(decision.code)) return decision;
      const next = await rooms.create({
        game,
        options: game.quickOptions,
        host: guest,
        public: true,
      });
      code = await store.openTables.replace(game.id, code, next.code);
    }
  }

  let queue: Promise<unknown> = Promise.resolve();
  return (game, guest, name) => {
    const seated = queue.then(() => seat(game, guest, name));
    queue = seated.catch(() => undefined);
    return seated;
  };
}
