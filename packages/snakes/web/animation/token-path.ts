import { GOAL, type HouseRules, type Moved, type Square } from '../../rules/index.ts';
import { between, distance, type Point } from '../board/curve.ts';
import { spotOf } from '../board/layout.ts';
import { spineOf } from '../board/snake-styles.ts';

/** A token on its way. `lift` is its height above the board, from 0 to 1. */
export interface TokenPosition extends Point {
  lift: number;
}

export interface Leg {
  kind: 'hop' | 'turn' | 'pause' | 'climb' | 'slide';
  ms: number;
  at(share: number): TokenPosition;
}

const HOP_MS = 170;
const RUNG_GAP = 58;

const eased = (share: number): number => share * share * (3 - 2 * share);

/** The squares that a throw touches, in turn: up to the goal, and back from it if it bounces. */
export function squaresTouched({ from, die }: Moved, rules: HouseRules): Square[] {
  if (from + die > GOAL && rules.overshoot === 'stay') return [];
  return Array.from({ length: die }, (_, hops) => GOAL - Math.abs(GOAL - (from + hops + 1)));
}

function hop(from: Point, to: Point): Leg {
  const at = (share: number): TokenPosition => ({
    ...between(from, to, eased(share)),
    lift: Math.sin(Math.PI * share),
  });
  return { kind: 'hop', ms: HOP_MS, at };
}

function stay(kind: 'turn' | 'pause', spot: Point): Leg {
  const wobble = kind === 'turn' ? 12 : 0;
  return {
    kind,
    ms: 240,
    at: (share) => ({ x: spot.x - wobble * Math.sin(2 * Math.PI * share), y: spot.y, lift: 0 }),
  };
}

function climb(foot: Point, top: Point): Leg {
  const rungs = Math.max(3, Math.round(distance(foot, top) / RUNG_GAP));
  return {
    kind: 'climb',
    ms: 320 + 65 * rungs,
    at(share) {
      const rung = Math.floor(share * rungs);
      const part = share * rungs - rung;
      return {
        ...between(foot, top, (rung + eased(part)) / rungs),
        lift: 0.25 * Math.sin(Math.PI * part),
      };
    },
  };
}

function slide(head: Square): Leg {
  const spine = spineOf(head);
  return {
    kind: 'slide',
    ms: 450 + spine.length * 0.8,
    at: (share) => ({ ...spine.at(eased(share) * spine.length), lift: 0 }),
  };
}

/** How a token gets from where it stands to where its throw leaves it. */
export function tokenPathOf(move: Moved, rules: HouseRules, start: Point): Leg[] {
  const touched = squaresTouched(move, rules);
  if (touched.length === 0) return [stay('turn', start)];
  const stops = [start, ...touched.map(spotOf)];
  const legs = touched.flatMap((square, index) => {
    const step = hop(stops[index] ?? start, spotOf(square));
    return square === GOAL && move.landed !== GOAL ? [step, stay('turn', spotOf(GOAL))] : [step];
  });
  if (move.to === move.landed) return legs;
  const landed = spotOf(move.landed);
  return [
    ...legs,
    stay('pause', landed),
    move.to > move.landed ? climb(landed, spotOf(move.to)) : slide(move.landed),
  ];
}
