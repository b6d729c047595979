import type { HostedGame } from '@tumbletile/device';
import type { Replay, Rules } from '@tumbletile/engine';
import type { AnyEvent, DealLabel, RoomState, Strength } from '@tumbletile/protocol';
import type { Component, Snippet } from 'svelte';
import type { ManagedGuest } from './guest/managed.ts';

/** `() => import('./Part.svelte')`, which keeps the part out of the home page's script. */
export type Lazy<Part> = () => Promise<{ default: Part }>;
export type GameOptions = Record<string, unknown>;

/** All that a feature adds to the web client. `apps/web/src/features.ts` lists them. */
export interface WebFeature {
  game?: WebGame;
  /** By pattern, such as `shelf/:id`. A page gets each `:part` as a prop. */
  pages?: Record<string, Lazy<Component<never>>>;
  /** On the home page, above the games or below them. */
  homeCard?: { place: 'above' | 'below'; Card: Component };
  /** By kind: what a room or replay with a chosen deal of that kind looks like. */
  deals?: Record<string, (deal: DealLabel) => DealTraits>;
  /** By game: shown under the review of a finished match, in its room and on its replay's page. */
  afterReview?: Record<string, Lazy<Component<ReviewProps>>>;
  /** The screens of a room whose host takes no seat and runs the rounds. */
  supervised?: SupervisedRooms;
  /** Which of this browser's managed guests belongs in a room. It is asked only if there are any. */
  guestForRoom?: Lazy<(code: string) => Promise<ManagedGuest | null>>;
  /** In a leisurely room, while this player waits for the others. */
  whileWaiting?: Lazy<Component>;
  /** In Settings, among those of this device. */
  setting?: Lazy<Component>;
  /** Where the home page's code field leads, for a key of this many groups. */
  pageForKey?: { groups: number; page(key: string): string };
}

export interface WebGame {
  id: string;
  title: string;
  /** One line for its card. */
  blurb: string;
  /** The contents of an SVG of 400 by 200, of which the edges may be cropped. */
  Art: Component;
  screens: Lazy<GameScreens>;
  /** The name of the button that plays it alone, which is then its button on the home page. */
  playAlone?: string;
  /** In place of "Play with friends". */
  playWithFriends?: string;
  /** The house rules that the home page starts with, until the player chooses others. */
  firstOptions?: GameOptions;
  /** Several people can play it on one device. */
  sharedDevice?: boolean;
  /** Sets up a match on this device for children who cannot read yet. It lies behind the More button. */
  forChildren?: Lazy<Component<ChildrenProps>>;
  /** Its bots are easy, medium or hard. */
  botStrengths?: boolean;
  /** Everyone moves at once, so a player who has finished holds no one up by going away. */
  simultaneous?: boolean;
  /** With this, a match that needs no other device is played on this one while the server is gone. */
  onDevice?: {
    host: Lazy<HostedGame>;
    /** The data that the host fetches under these house rules, by the names of its source files. */
    files?(options: GameOptions): string[];
  };
}

export interface ChildrenProps {
  onstart(start: { names: string[]; bots: Strength[] } & RoomSetUp): Promise<void>;
}

export interface RoomSetUp {
  /** In place of the house rules that the device remembers. */
  options?: GameOptions;
  /** Called before the room is shown. */
  onopened?(code: string): void;
}

/** A screen reaches its room through `useSession()`. */
export interface GameScreens {
  /** A match, for players and spectators. It fills its box, and is made anew for each match. */
  Play: Component<PlayProps>;
  /** The same match from across a room. Without it, a TV shows `Play` as a spectator sees it. */
  Tv?: Component<PlayProps>;
  /** The rules in three lines, for the lobby. */
  summary: readonly string[] | ((options: GameOptions) => readonly string[]);
  rulebook: Rulebook;
  /** The house rules, as a form. `options` may be partial, as remembered from another day. */
  Options?: Component<{ options: GameOptions; onchange: (options: GameOptions) => void }>;
  /** In the room's menu, for a player: how this device alone shows the game. */
  DeviceSettings?: Component;
  /** The options that differ from the usual, each in a few words. */
  describeOptions?(options: GameOptions): string[];
  /** The log's lines for an event, which tell someone who returns what they have missed. */
  describeEvent?(event: AnyEvent, room: RoomState): string[];
  replay: Lazy<ReplayScreens>;
}

export interface Rulebook {
  aim: string;
  parts: { title: string; rules: [term: string, rule: string][] }[];
}

export interface PlayProps {
  /** The result card. The game shows it once the match has finished and its last move has been seen. */
  ending: Ending;
  /** The `tag` of the room's deal. */
  tag?: string;
}

export type Ending = Snippet<[ResultParts?]>;

/** What a game may add to the result card. */
export interface ResultParts {
  /** Above the headline. */
  aboveHeadline?: Snippet;
  /** A column of the standings, by seat, for a game that keeps no score. */
  measure?: Measure;
  /** Between the headline and the buttons. */
  summary?: Snippet;
  /** Under the card. */
  below?: Snippet;
}

export interface Measure {
  title: string;
  values: readonly number[];
}

export interface ReplayScreens {
  /** Every edition of the rules. A replay is checked under the one with its `rulesVersion`. */
  editions(replay: Replay): readonly Rules[];
  /** What was left to chance, as it begins a sentence: "Dice". */
  chance: string;
  /** The match as it stood after this step. `rules` is the edition that it was played under. */
  Frame: Component<{ replay: Replay; rules: Rules; step: number; seats: readonly number[] }>;
  /** Below the standings, and on the replay's page. */
  Review?: Component<ReviewProps>;
  /** More for the dialog that explains the check. */
  Evidence?: Component<{ replay: Replay }>;
  /** How long a step lasts when a replay plays, if its animation needs more than the usual. */
  stepMs?: number;
  /** For a game with secrets: how the events that this device was shown disagree with the replay. */
  compareShown?(replay: Replay, shown: readonly unknown[]): string | null;
}

export interface ReviewProps {
  replay: Replay;
  /** The seats that this guest played. */
  seats: readonly number[];
}

export interface DealTraits {
  /** In place of the game's title. */
  title?: string;
  /** Tells this room from others of its kind, under Your games. */
  detail?: string;
  /** A few words for the game to show during the match. */
  tag?: string;
  /** The room is one player's own: it has no lock, chat setting, TV view or change of game. */
  personal?: boolean;
  /** The page that Copy link and Share give, where others may not open the room or the replay. */
  sharedPage?: string;
  /** In place of "Rematch". */
  playAgain?: string;
  /** What it costs to leave during the match. */
  leaveWarning?: string;
  /** On the result card, above the button that plays again. */
  Result?: Lazy<Component>;
  /** `Result` holds the card's primary button. */
  resultLeads?: boolean;
  /** `Result` is the only way on: there is no playing again, replay or review. */
  resultAlone?: boolean;
}

export interface SupervisedRooms {
  /** All that the host sees of the room. */
  Host: Lazy<Component>;
  Tv: Lazy<Component>;
  wording: {
    /** Under Your games. */
    title: string;
    joinTitle: string;
    nameAdvice: string;
    beforeFirstRound: string;
    betweenRounds: string;
    /** To someone who has asked for their seat back. */
    awaitingSeat: string;
    headcount(players: number): string;
  };
}
