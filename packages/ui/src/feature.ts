import type { Replay } from '@tumbletile/engine';
import type { Component, Snippet } from 'svelte';
import type { RoomSession } from './room/session.svelte.ts';

export interface Measure {
  title: string;
  values: readonly number[];
}

/** What a game may add to the result card. */
export interface Trimmings {
  /** Above the headline. */
  crest?: Snippet;
  /** A column of the standings, by seat, for a game that keeps no score. */
  measure?: Measure;
  /** Between the headline and the buttons. */
  summary?: Snippet;
  /** The next action, where that is not to play again. */
  lead?: Snippet;
  /** Under the card. */
  below?: Snippet;
}

export type Ending = Snippet<[Trimmings?]>;

export interface PlayProps {
  session: RoomSession;
  /** The result card. The game shows it once the match has finished and its last move has been seen. */
  ending: Ending;
}

/** What a game's folder gives the rest of the client. It is loaded on demand. */
export interface GameScreens {
  /** A match, for players and spectators. It fills its box, and is made anew for each match. */
  Play: Component<PlayProps>;
  /** The same match from across a room, with no controls. */
  Tv: Component<PlayProps>;
  /** The house rules, as a form. `options` may be partial, as remembered from another day. */
  Options: Component<{
    options: Record<string, unknown>;
    onchange: (options: Record<string, unknown>) => void;
  }>;
  /** The rules in three lines, for the lobby. */
  summary: readonly string[];
  /** The options that differ from the usual, each in a few words. */
  describeOptions(options: Record<string, unknown>): string[];
  /** What is needed only after a match. */
  afterwards(): Promise<ReplayScreens>;
}

export interface ReplayScreens {
  /** The match as it stood after this step, and the lines that tell the step. */
  Frame: Component<{ replay: Replay; step: number }>;
  /** Below the standings, and on the replay's page: the odds through the match, or the review. */
  Insights: Component<{ replay: Replay; seats: readonly number[] }>;
  /** In the explanation of the check: each player's throws beside chance, or the deck. */
  Evidence: Component<{ replay: Replay }>;
  /** "Dice" or "Deck". */
  chance: string;
  /** How long a step lasts when a replay plays, if its animation needs more than the usual. */
  stepMs?: number;
  /** Recomputes the match, and holds it against the events that this device was shown. */
  findDiscrepancy(replay: Replay, shown: readonly unknown[]): string | null;
}
