import type { Result, RoomState } from '@tumbletile/protocol';
import { isolated, listNames } from '@tumbletile/ui/room/seating.ts';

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
  if (isUnranked(room)) {
    if (own !== undefined) return `You scored ${room.result?.scores?.[own] ?? 0}`;
    if (room.settings.supervised) return 'The round is over';
    return `${listNames(names)} scored ${room.result?.scores?.[winners[0] ?? 0] ?? 0}`;
  }
  if (winnersOf(room.result).length === 0) return 'No one scored';
  if (names.length > 1) return `${listNames(names)} share the win!`;
  return winners[0] === own ? 'You win!' : `${isolated(names[0] ?? '')} wins!`;
}
