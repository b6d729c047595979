import { findDiscrepancy, jsonEqual, type Replay } from '@tumbletile/engine';
import {
  snakesRules,
  type SnakesEvent,
  type SnakesOptions,
  type SnakesState,
} from '../../rules/index.ts';
import { ofTheGame, type MatchEvent } from '../match.ts';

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

/** `shown` is empty on a device that did not see the match. */
export function findDiceDiscrepancy(replay: Replay, shown: readonly unknown[]): string | null {
  const discrepancy = findDiscrepancy(replay, snakesRules);
  if (discrepancy || shown.length === 0) return discrepancy;
  const recorded = ofTheGame(eventsOf(replay));
  const seen = ofTheGame(shown as MatchEvent[]);
  for (let index = 0; index < Math.max(recorded.length, seen.length); index++) {
    if (jsonEqual(recorded[index], seen[index])) continue;
    const [was, is] = [seen[index], recorded[index]].map((event) =>
      event ? JSON.stringify(event) : 'nothing',
    );
    return `This device was shown ${was}, but the record says ${is}.`;
  }
  return null;
}
