import type { Presence, RoomState } from '@tumbletile/protocol';
import { gameOf } from '../games/registry.ts';

/** The few words that follow a seat's name. */
export function marksOf(seat: number, room: RoomState, { away }: Presence): string[] {
  const player = room.seats[seat];
  if (!player) return [];
  const isBot = player.bot !== null && !player.standIn && !player.left;
  const marks = [
    room.you.seats.includes(seat) && (room.you.seats.length > 1 ? 'this device' : 'you'),
    room.hostSeats[0] === seat && !room.settings.public && 'host',
    isBot && (gameOf(room.game)?.botStrengths ? `${player.bot} bot` : 'bot'),
    player.left ? (player.removed ? 'removed' : 'left') : away.includes(seat) && 'away',
    player.standIn && 'a bot stands in',
    player.wins > 0 && `${player.wins} ${player.wins > 1 ? 'wins' : 'win'}`,
  ];
  return marks.filter((mark) => mark !== false);
}
