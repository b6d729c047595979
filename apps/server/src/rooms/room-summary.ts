import { phaseOf, seatsOf, whyClosed, type GuestId, type Room } from '@tumbletile/engine';
import type { Me, RoomSummary } from '@tumbletile/protocol';
import { dealLabelSchema, phaseSchema } from '@tumbletile/server-kit';
import * as z from 'zod';

export const summarySchema = z.object({
  code: z.string(),
  game: z.string(),
  phase: phaseSchema,
  names: z.array(z.string()),
  open: z.boolean().describe('Whether a newcomer could sit now.'),
  supervised: z.boolean(),
}) satisfies z.ZodType<RoomSummary>;

export const listedRoomSchema = summarySchema.extend({
  yourTurn: z.boolean().describe('In a finished room: a rematch waits for this guest.'),
  deal: dealLabelSchema.nullable(),
});

export function summaryOf(code: string, room: Room): RoomSummary {
  return {
    code,
    game: room.game.id,
    phase: phaseOf(room),
    names: room.table.seats.filter(({ left }) => !left).map(({ name }) => name),
    open: whyClosed(room, null) === null,
    supervised: room.format.supervised,
  };
}

export function unfinishedRoom(code: string, room: Room, guest: GuestId): Me['rooms'][number] {
  const waitingOn: number[] = room.play?.status.waitingOn ?? [];
  const yourTurn = seatsOf(room.table, guest).some((seat) => waitingOn.includes(seat));
  return { ...summaryOf(code, room), yourTurn, deal: room.table.preset?.label ?? null };
}

export function recentRoom(code: string, room: Room, guest: GuestId): Me['recent'][number] {
  const { seats } = room.table;
  const others = seats.filter((player) => player.guest !== null && player.guest !== guest);
  const undecided = seats.some((player) => player.guest === guest && !player.ready);
  return {
    ...unfinishedRoom(code, room, guest),
    yourTurn: undecided && others.some(({ ready }) => ready),
    people: others.length,
  };
}
