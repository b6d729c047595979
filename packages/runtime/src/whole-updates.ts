import type { Room } from '@tumbletile/engine';
import type { Rate } from './rate-limiter.ts';

/** A whole update holds the match so far, so a guest's share of them is counted in moves. */
export const WHOLE_UPDATE_RATE: Rate = { burst: 12_500, perSecond: 5000 };
/** What a whole update costs besides its moves. */
const BASE_COST = 10;
/** A leisurely room's stored messages may come with it. */
const CHAT_COST = 100;
const MOST_COST = 6000;

export function movesIn({ play }: Room): number {
  return play?.moves.reduce((sum, count) => sum + count, 0) ?? 0;
}

/** It is capped, so that the host of a large match can open it on a few screens at once. */
export function costOfWholeUpdate(room: Room): number {
  return Math.min(BASE_COST + movesIn(room) + (room.table.leisurely ? CHAT_COST : 0), MOST_COST);
}
