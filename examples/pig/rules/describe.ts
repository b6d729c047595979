import type { TimedOut } from '@tumbletile/protocol';
import type { PigEvent } from './rules.ts';

/** One sentence for an event, for the browser and the terminal alike. */
export function describe(event: PigEvent | TimedOut, seats: readonly { name: string }[]): string {
  const name = seats[event.seat]?.name;
  if (event.type === 'timed-out') return `${name} is out of time.`;
  if (event.type === 'held') return `${name} holds, and banks ${event.points}.`;
  return event.die === 1
    ? `${name} rolls a 1, and loses the pot.`
    : `${name} rolls a ${event.die}.`;
}
