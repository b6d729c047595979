import type { Seat } from './game.ts';

/** Seats by their figure, the highest first. Equal figures share a place. */
export function standingsBy(figures: readonly number[]): Seat[][] {
  return [...new Set(figures)]
    .sort((a, b) => b - a)
    .map((figure) => [...figures.keys()].filter((seat) => figures[seat] === figure));
}
