import type { Presence, RoomState } from '@tumbletile/protocol';
import { gameOf } from '../games/registry.ts';
import { t } from '../messages/index.ts';

/** The few words that follow a seat's name. */
export function marksOf(seat: number, room: RoomState, { away }: Presence): string[] {
  const player = room.seats[seat];
  if (!player) return [];
  const bot = !player.standIn && !player.left && player.bot;
  const marks = [
    room.you.seats.includes(seat) && (room.you.seats.length > 1 ? 'device' : 'you'),
    room.hostSeats[0] === seat && !room.settings.public && 'host',
    bot && (gameOf(room.game)?.botStrengths ? (`bot-${bot}` as const) : 'bot'),
    player.left ? (player.removed ? 'removed' : 'left') : away.includes(seat) && 'away',
    player.standIn && 'stand-in',
    player.wins > 0 && 'wins',
  ] as const;
  return marks.flatMap((mark) => (mark ? t(`web.seat.mark.${mark}`, { count: player.wins }) : []));
}
