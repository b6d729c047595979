import { phaseOf, seatsOf, whyClosed, type GuestId, type Room } from '@tumbletile/engine';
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
