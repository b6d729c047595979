import { boardOf, type HouseRules, type Moved, type Square } from '../../rules/index.ts';
import { between, distance, type Curve, type Point } from '../board/curve.ts';
import { spotOf } from '../board/layout.ts';
import { spineOf } from '../board/snake-route.ts';

/** A token on its way. `lift` is its height above the board, from 0 to 1. */
export interface TokenPosition extends Point {
  lift: number;
}

export interface Leg {
  kind: 'hop' | 'turn' | 'pause' | 'climb' | 'slide';
  ms: number;
  /** Where a hop lands. */
  square?: Square;
  at(share: number): TokenPosition;
}

const HOP_MS = 170;
const RUNG_GAP = 58;

const eased = (share: number): number => share * share * (3 - 2 * share);

/** The squares that a throw touches, in turn: up to the goal, and back from it if it bounces. */
export function squaresTouched({ from, die }: Moved, rules: HouseRules): Square[] {
  const { goal } = boardOf(rules);
  if (from + die > goal && rules.overshoot === 'stay') return [];
  return Array.from({ length: die }, (_, hops) => goal - Math.abs(goal - (from + hops + 1)));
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

function slide(spine: Curve): Leg {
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
  const board = boardOf(rules);
  const stops = [start, ...touched.map((square) => spotOf(square, board))];
  const legs = touched.flatMap((square, index) => {
    const spot = spotOf(square, board);
    const step = { ...hop(stops[index] ?? start, spot), square };
    return square === board.goal && move.landed !== square ? [step, stay('turn', spot)] : [step];
  });
  if (move.to === move.landed) return legs;
  const landed = spotOf(move.landed, board);
  return [
    ...legs,
    stay('pause', landed),
    move.to > move.landed
      ? climb(landed, spotOf(move.to, board))
      : slide(spineOf(move.landed, board)),
  ];
}
