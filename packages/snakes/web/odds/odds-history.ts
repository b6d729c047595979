import type { Seat } from '@tumbletile/engine';
import { locale } from '@tumbletile/messages';
import { t } from '../../messages/index.ts';
import {
  oddsUnder,
  snakesRules,
  type Moved,
  type Odds,
  type SnakesEvent,
  type SnakesState,
} from '../../rules/index.ts';

export interface Moment {
  /** `null` before the first throw of play. */
  move: Moved | null;
  chances: number[];
}

export interface Swing {
  /** Which throw of play it was, from 1. */
  index: number;
  move: Moved;
  before: number;
  after: number;
}

/** Each seat's chance to win. Until the order is decided, they count as level. */
export function chancesBySeat({ order, turn, squares }: SnakesState, odds: Odds): number[] {
  if (!order) return squares.map(() => 1 / squares.length);
  const next = order.indexOf(turn);
  const queue: Seat[] = [...order.slice(next), ...order.slice(0, next)];
  const chances = odds(queue.map((seat) => squares[seat] ?? 0));
  return squares.map((_, seat) => chances[queue.indexOf(seat)] ?? 0);
}

/** The odds once the order is decided, and after each throw of play. */
export function oddsHistory(start: SnakesState, events: readonly SnakesEvent[]): Moment[] {
  const odds = oddsUnder(start.rules);
  let state = start;
  return events.flatMap((event) => {
    state = snakesRules.evolve(state, event);
    if (event.type !== 'move' && event.type !== 'order-decided') return [];
    return [{ move: event.type === 'move' ? event : null, chances: chancesBySeat(state, odds) }];
  });
}

/** The throw that most changed its thrower's chance. The last throw, which won, is left out, as it always ends at 100%. */
export function biggestSwing(history: readonly Moment[]): Swing | undefined {
  const swings = history.flatMap(({ move, chances }, index) => {
    if (!move || index === history.length - 1) return [];
    const before = history[index - 1]?.chances[move.seat] ?? 0;
    return [{ index, move, before, after: chances[move.seat] ?? 0 }];
  });
  const size = ({ before, after }: Swing): number => Math.abs(after - before);
  return swings.sort((a, b) => size(b) - size(a))[0];
}

export function percent(chance: number): string {
  return chance.toLocaleString(locale(), { style: 'percent' });
}

export function describeSwing({ index, move, before, after }: Swing, name: string): string {
  const { die, landed, to } = move;
  const values = { index, name, die, landed, to, before: percent(before), after: percent(after) };
  if (to === landed) return t('snakes.swing.throw', values);
  return t(to > landed ? 'snakes.swing.ladder' : 'snakes.swing.snake', values);
}
