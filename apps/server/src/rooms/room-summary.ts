import type { GuestId, Room } from '@tumbletile/engine';
import type { Me, RoomSummary } from '@tumbletile/protocol';
import { summaryOf, unfinishedRoom } from '@tumbletile/runtime';
import { dealLabelSchema, phaseSchema } from '@tumbletile/server-kit';
import * as z from 'zod';

export { summaryOf, unfinishedRoom };

export const summarySchema = z.object({
  code: z.string(),
  game: z.string(),
  phase: phaseSchema,
  names: z.array(z.string()),
  open: z.boolean().describe('Whether a newcomer could sit now.'),
  supervised: z.boolean(),
}) satisfies z.ZodType<RoomSummary>;

export const listedRoomSchema = summarySchema.extend({
  yourTurn: z
    .boolean()
    .describe('A move, a rematch or a leisurely room’s start waits for this guest.'),
  deal: dealLabelSchema.nullable(),
});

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
