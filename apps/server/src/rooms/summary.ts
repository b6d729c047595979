import { phaseOf, whyClosed, type Room } from '@tumbletile/engine';
import type { RoomSummary } from '@tumbletile/protocol';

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
