import type { Seat } from '@tumbletile/engine';
import type { Die } from './board.ts';

/** The throws for the order of play, as far as they have got. */
export interface Ordering {
  /** Seats from first to last. Those in one group are still level. */
  groups: Seat[][];
  /** What the first level group has thrown so far. */
  dice: Die[];
}

export function startOrdering(seatCount: number): Ordering {
  return { groups: [Array.from({ length: seatCount }, (_, seat) => seat)], dice: [] };
}

/** The seats that are throwing now: the highest group that is still level. */
export function contenders(ordering: Ordering): Seat[] | undefined {
  return ordering.groups.find((group) => group.length > 1);
}

/** Who throws next, or no one once the order is decided. */
export function nextThrower(ordering: Ordering): Seat | undefined {
  return contenders(ordering)?.[ordering.dice.length];
}

/** Once all of a group have thrown, it splits by their dice, the highest first. */
export function afterThrow(ordering: Ordering, die: Die): Ordering {
  const level = contenders(ordering) ?? [];
  const dice = [...ordering.dice, die];
  if (dice.length < level.length) return { groups: ordering.groups, dice };
  const split = [...new Set(dice)]
    .sort((a, b) => b - a)
    .map((face) => level.filter((_, index) => dice[index] === face));
  return {
    groups: ordering.groups.flatMap((group) => (group === level ? split : [group])),
    dice: [],
  };
}
