import type { Game, Replay, Rules } from '@tumbletile/engine';
import type { RoomState } from '@tumbletile/protocol';
import type { Command, Option, OptionValues } from 'commander';
import type { ProcessIo } from './process-io.ts';
import type { MatchScreen } from './match-screen.ts';
import type { Outcome } from './outcome.ts';
import type { Terminal } from './terminal.ts';

export interface Subcommand {
  /** Its name, flags and help. */
  define(): Command;
  /** Its arguments reach `run` among its flags. */
  load(): Promise<{ run(flags: never, io: ProcessIo): Outcome | Promise<Outcome> }>;
}

/** What `verify` checks one replay with. */
export interface ReplayChecker {
  game: Game;
  /** In place of the game's own, when those cannot be had in full. */
  rules?: Rules;
  /** What a pass has shown, in sentences. */
  findings: string[];
}

export interface TerminalGame {
  id: string;
  /** For `join`. */
  loadScreen(): Promise<{ openMatch(terminal: Terminal, start: RoomState): MatchScreen }>;
  /** For `verify`. */
  loadChecker(replay: Replay, flags: OptionValues, io: ProcessIo): Promise<ReplayChecker>;
  /** What `last-call` does, in a game where the terminal offers it in mid-match. */
  lastCall?: string;
}

/** What a feature adds to the command. Every run reads this, so all else is loaded on demand. */
export interface TerminalFeature {
  game?: TerminalGame;
  commands?: Subcommand[];
  /** Flags for the shell's own commands. */
  flags?: { serve?(): Option[]; verify?(): Option[] };
}
