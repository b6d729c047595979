import type { Seat } from '@tumbletile/engine';
import type { Ending } from './board.ts';
import type { SeenEvent } from './view.ts';

export interface LogContext {
  names: readonly string[];
  /** The seat that is told as "you". */
  you: Seat | null;
  /** A class's round may be stopped by its teacher, and not only by the clock. */
  classroom?: boolean;
}

export function points(count: number): string {
  return count === 1 ? '1 point' : `${count} points`;
}

const ENDINGS: Record<Ending, string> = {
  done: 'finished',
  'gave-up': 'stopped',
  stopped: 'ran out of time',
};

/** The lines that tell an event, in the log, to a screen reader and in the terminal. */
export function describe(event: SeenEvent, { names, you, classroom }: LogContext): string[] {
  const who = event.seat === you ? 'You' : (names[event.seat] ?? `Player ${event.seat + 1}`);
  switch (event.type) {
    case 'joined':
      return [`${who} joined.`];
    case 'drew':
      return [`${who} drew ${event.tile}.`];
    case 'placed':
      return [`${who} placed ${event.tile} at the ${event.at}: ${event.word}.`];
    case 'took-back':
      return [`${who} took back ${event.tile}.`];
    case 'scored': {
      const scored = event.word
        ? `${event.word} for ${points(event.points)}`
        : points(event.points);
      return [`${who} scored ${scored}.${event.listed ? ' It is on the list!' : ''}`];
    }
    case 'kept':
      return [`${event.word} is not a word yet, but it can become one, so it stays.`];
    case 'discarded':
      return [`${event.word} is discarded.`];
    case 'over': {
      const ended = classroom ? 'ended the round' : ENDINGS[event.ending];
      return [`${who} ${ended} with ${points(event.score)}.`];
    }
    default:
      return [];
  }
}
