import type { Seat } from '@tumbletile/engine';
import { locale, pageLanguage } from '@tumbletile/messages';
import type { TimedOut } from '@tumbletile/protocol';
import { t } from '../messages/index.ts';
import { boardOf, throwsAgain, type HouseRules } from './board.ts';
import type { Moved, SnakesEvent } from './rules.ts';

/** What the wording needs to know besides the event. */
export interface LogContext {
  /** By seat, for those who play in this match. */
  names: readonly string[];
  rules: HouseRules;
  order: readonly Seat[] | null;
}

/** Programs read the English, so it gets none of the marks of direction that a message puts in a list. */
function listed(names: readonly string[], type?: 'unit'): string | readonly string[] {
  if (pageLanguage() !== 'en') return names;
  return new Intl.ListFormat(locale(), { type }).format(names);
}

/** The lines that come before the first event. */
export function describeOpening(names: readonly string[]): string[] {
  return [
    t('snakes.log.players', { count: names.length, names: listed(names) }),
    t('snakes.log.deciding'),
  ];
}

/** The lines that tell an event, in the log, to a screen reader and in the terminal. */
export function describe(event: SnakesEvent | TimedOut, context: LogContext): string[] {
  const name = (seat: Seat): string =>
    context.names[seat] ?? t('snakes.player', { number: seat + 1 });
  switch (event.type) {
    case 'order-roll':
      return [t('snakes.log.order-roll', { name: name(event.seat), die: event.die })];
    case 'tie':
      return [t('snakes.log.tie', { names: listed(event.seats.map(name)) })];
    case 'order-decided':
      return [t('snakes.log.order', { names: listed(event.order.map(name), 'unit') })];
    case 'timed-out':
      return [t('snakes.log.timed-out', { name: name(event.seat) })];
    case 'move':
      return describeMove(event, name(event.seat), context);
    case 'won':
      return [t('snakes.log.won', { name: name(event.seat) })];
    default:
      return [];
  }
}

/** Whether the event closes a full round, which the last of its lines then says. */
export function endsRound(event: SnakesEvent | TimedOut, { rules, order }: LogContext): boolean {
  if (event.type !== 'move' || event.to === boardOf(rules).goal) return false;
  return !throwsAgain(event.die, rules) && order?.at(-1) === event.seat;
}

function describeMove(move: Moved, name: string, context: LogContext): string[] {
  const { die, from, landed, to } = move;
  const { rules } = context;
  const { goal } = boardOf(rules);
  const values = { name, die, landed, to, goal };
  const lines: string[] = [];
  if (from + die <= goal) lines.push(t('snakes.log.moves', values));
  else if (rules.overshoot === 'bounce') lines.push(t('snakes.log.bounces', values));
  else lines.push(t('snakes.log.stays', values));
  if (to > landed) lines.push(t('snakes.log.ladder', values));
  if (to < landed) lines.push(t('snakes.log.snake', values));
  if (to !== goal && throwsAgain(die, rules)) lines.push(t('snakes.log.six', values));
  if (endsRound(move, context)) lines.push(t('snakes.log.round-over'));
  return lines;
}
