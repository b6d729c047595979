import type { Result, RoomState } from '@tumbletile/protocol';
import { isolated } from '@tumbletile/ui/room/seating.ts';
import { t } from '../messages/index.ts';

/** The one seat that this device played, if it played just one. */
function ownSeat({ result, you }: RoomState): number | undefined {
  const played = you.seats.filter((seat) => result?.standings.flat().includes(seat));
  return played.length === 1 ? played[0] : undefined;
}

/** Whether the result is one score, with no one to rank it against. */
export function isUnranked({ result, settings }: RoomState): boolean {
  return settings.supervised || result?.standings.flat().length === 1;
}

/** Whether there is something to celebrate on this screen. */
export function shouldCelebrate(room: RoomState): boolean {
  const scores = room.result?.scores;
  if (!scores) return true;
  return room.settings.supervised
    ? (scores[ownSeat(room) ?? -1] ?? 0) > 0
    : scores.some((score) => score > 0);
}

/** No one wins a match in which no one scored. */
export function winnersOf(result: Result | null): number[] {
  return result?.scores?.every((score) => score === 0) ? [] : (result?.standings[0] ?? []);
}

export function headlineOf(room: RoomState): string {
  const own = ownSeat(room);
  const winners = room.result?.standings[0] ?? [];
  const names = winners.map((seat) => room.seats[seat]?.name ?? '');
  const name = isolated(names[0] ?? '');
  const scoreOf = (seat = 0): number => room.result?.scores?.[seat] ?? 0;
  if (isUnranked(room)) {
    if (own !== undefined) return t('web.result.you-scored', { score: scoreOf(own) });
    if (room.settings.supervised) return t('web.result.round-over');
    return t('web.result.scored', { name, score: scoreOf(winners[0]) });
  }
  if (winnersOf(room.result).length === 0) return t('web.result.no-one');
  if (names.length > 1) return t('web.result.shared', { names });
  return winners[0] === own ? t('web.result.you-win') : t('web.result.winner', { name });
}
