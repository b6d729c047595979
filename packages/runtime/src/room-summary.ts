import {
  awaitedOf,
  isLeisurely,
  phaseOf,
  seatsOf,
  whyClosed,
  type GuestId,
  type Room,
} from '@tumbletile/engine';
import type { Me, RoomSummary } from '@tumbletile/protocol';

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
  const toStart = isLeisurely(room) && !room.play && awaitedOf(room).guests.includes(guest);
  const yourTurn = toStart || seatsOf(room.table, guest).some((seat) => waitingOn.includes(seat));
  return { ...summaryOf(code, room), yourTurn, deal: room.table.preset?.label ?? null };
}
