import type { Room } from '@tumbletile/engine';
import type { Rate } from './rate-limiter.ts';

/** A whole update holds the match so far, so a guest's share of them is counted in moves. */
export const WHOLE_UPDATE_RATE: Rate = { burst: 12_500, perSecond: 5000 };
/** What a whole update costs besides its moves. */
const BASE_COST = 10;

export function movesIn({ play }: Room): number {
  return play?.moves.reduce((sum, count) => sum + count, 0) ?? 0;
}

/** However long the match, a guest can afford one. */
export function costOfWholeUpdate(room: Room): number {
  return Math.min(BASE_COST + movesIn(room), WHOLE_UPDATE_RATE.burst);
}
