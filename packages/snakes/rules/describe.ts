import type { Seat } from '@tumbletile/engine';
import type { TimedOut } from '@tumbletile/protocol';
import { GOAL, throwsAgain, type HouseRules } from './board.ts';
import type { Moved, SnakesEvent } from './rules.ts';

/** What the wording needs to know besides the event. */
export interface LogContext {
  /** By seat, for those who play in this match. */
  names: readonly string[];
  rules: HouseRules;
  order: readonly Seat[] | null;
}

/** The line that ends each full round. */
export const ROUND_OVER = 'Game not over.';

function listed(names: readonly string[]): string {
  return `${names.slice(0, -1).join(', ')} and ${names.at(-1)}`;
}

/** The lines that come before the first event. */
export function describeOpening(names: readonly string[]): string[] {
  return [
    `${names.length} players are playing: ${listed(names)}.`,
    'Deciding the order of play: the highest throw goes first.',
  ];
}

/** The lines that tell an event, in the log, to a screen reader and in the terminal. */
export function describe(event: SnakesEvent | TimedOut, context: LogContext): string[] {
  const name = (seat: Seat): string => context.names[seat] ?? `Player ${seat + 1}`;
  switch (event.type) {
    case 'order-roll':
      return [`${name(event.seat)} throws a ${event.die} for the order.`];
    case 'tie':
      return [`A tie between ${listed(event.seats.map(name))}: they throw again.`];
    case 'order-decided':
      return [`The order of play is ${event.order.map(name).join(', ')}.`];
    case 'timed-out':
      return [`${name(event.seat)} ran out of time, so the server throws for them.`];
    case 'move':
      return [
        ...describeThrow(event, name(event.seat), context),
        ...describeWhatFollows(event, name(event.seat), context),
      ];
    case 'won':
      return [`${name(event.seat)} wins the game!`];
    default:
      return [];
  }
}

function describeThrow(
  { die, from, landed, to }: Moved,
  name: string,
  { rules }: LogContext,
): string[] {
  const thrown = `${name} throws a ${die}`;
  const lines: string[] = [];
  if (from + die <= GOAL) lines.push(`${thrown} and moves to square ${landed}.`);
  else if (rules.overshoot === 'bounce')
    lines.push(`${thrown}, passes ${GOAL} and bounces back to square ${landed}.`);
  else lines.push(`${thrown}, which would pass ${GOAL}, and stays on square ${landed}.`);
  if (to > landed) lines.push(`A ladder! ${name} climbs from ${landed} to ${to}.`);
  if (to < landed) lines.push(`A snake! ${name} slides from ${landed} down to ${to}.`);
  return lines;
}

function describeWhatFollows(
  { seat, die, to }: Moved,
  name: string,
  { rules, order }: LogContext,
): string[] {
  if (to === GOAL) return [];
  if (throwsAgain(die, rules)) return [`A six: ${name} throws again.`];
  return order?.at(-1) === seat ? [ROUND_OVER] : [];
}
