import type { AnyEvent, DealLabel, MarkFields, Result } from '@tumbletile/protocol';
import type { EditionFields } from './format-1.ts';
import type { Rules, Seat } from './game.ts';

/** One thing that happened in a match, and the events that came of it. */
export type Step<Event = AnyEvent> = { events: Event[] } & (
  | { type: 'open' }
  | { type: 'move'; seat: Seat; move: unknown; by?: 'bot' | 'clock' }
  | { type: 'admit' }
  | { type: 'stop' }
);

export const REPLAY_FORMAT = 'tumbletile-replay';

/** A finished match, with all that it takes to play it back and to check it. */
export interface Replay<Options = unknown, Event = AnyEvent> extends EditionFields, MarkFields {
  format: typeof REPLAY_FORMAT;
  version: 1;
  id: string;
  game: string;
  options: Options;
  match: number;
  finishedAt: string;
  seats: { player: number; name: string; bot: boolean }[];
  commitment: string;
  secret: string;
  /** One for each seat at the start. */
  nonces: string[];
  /** Of the kind `random`, or a chosen deal with its `content` and `commitment`. */
  deal: DealLabel & { content?: string; commitment?: string };
  /** Absent when there are none. */
  marks?: string[];
  steps: Step<Event>[];
  result: Result;
}

export function evolveAll<State, Event>(
  rules: Pick<Rules<unknown, State, unknown, Event>, 'evolve'>,
  state: State,
  events: readonly Event[],
): State {
  return events.reduce((current, event) => rules.evolve(current, event), state);
}

/** The state after each step, as recorded. */
export function statesOf<Options, State, Move, Event>(
  rules: Rules<Options, State, Move, Event>,
  replay: Replay<Options, Event>,
): State[] {
  let state = rules.setup(replay.options, replay.nonces.length);
  return replay.steps.map((step) => (state = evolveAll(rules, state, step.events)));
}
