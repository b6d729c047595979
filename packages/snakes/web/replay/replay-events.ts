import type { Replay } from '@tumbletile/engine';
import {
  snakesRules,
  type SnakesEvent,
  type SnakesOptions,
  type SnakesState,
} from '../../rules/index.ts';
import type { MatchEvent } from '../match-events.ts';

export function startOf(replay: Replay): SnakesState {
  return snakesRules.setup(replay.options as SnakesOptions, replay.nonces.length);
}

/** What a player was told, up to and including a step. */
export function eventsOf(replay: Replay, lastStep = replay.steps.length): MatchEvent[] {
  return replay.steps.slice(0, lastStep + 1).flatMap((step): MatchEvent[] => {
    const events = step.events as SnakesEvent[];
    return step.type === 'move' && step.by === 'clock'
      ? [{ type: 'timed-out', seat: step.seat }, ...events]
      : events;
  });
}
