import { jsonEqual, type Seat } from '@tumbletile/engine';
import { preferences } from '@tumbletile/ui/device/preferences.svelte.ts';
import { playSound, type Sound } from '@tumbletile/ui/device/sound.ts';
import { boardOf, type Moved, type SnakesState } from '../../rules/index.ts';
import { spotOf, tokenPlaces } from '../board/layout.ts';
import { isThrow, stateAfter, type MatchEvent, type Throw } from '../match-events.ts';
import { tokenPathOf, type Leg, type TokenPosition } from './token-path.ts';

const TUMBLE_MS = 560;
const VICTORY_MS = 700;
/** How much faster a throw is played when the next one is waiting. */
const HURRY = 2.5;
/** With more throws than this still to be seen, all but the last are skipped. */
const LONGEST_QUEUE = 2;
/** A guide is slow, and the others at the table do not wait for it. */
const LONGEST_GUIDED_QUEUE = 6;

const SOUNDS: Partial<Record<Leg['kind'], Sound>> = {
  hop: 'hop',
  turn: 'bounce',
  climb: 'rise',
  slide: 'fall',
};

/** Tells a match as it is played, which waits for each of these. Nothing is hurried then. */
export interface Guide {
  beforeThrow(seat: Seat): Promise<void>;
  /** Before an event takes effect, and after its die has landed if it has one. */
  tell(event: MatchEvent): Promise<void>;
  /** Has to call `animate`, when it sees fit. */
  travel(move: Moved, leg: Leg, animate: () => Promise<void>): Promise<void>;
  /** Nothing is in motion any more. */
  rest(): void;
}

/**
 * The match as far as it has been seen. It trails the real one by the throw in motion, and all that
 * is on screen is drawn from it, so nothing can tell a result before the token has arrived.
 */
export class Animator {
  events: readonly MatchEvent[] = $state.raw([]);
  state: SnakesState;
  /** The throw in motion. It joins `events` when it has come to rest. */
  moving: Throw | null = $state.raw(null);
  inMotion: (TokenPosition & { seat: Seat }) | null = $state.raw(null);
  tumbleMs = $state(0);

  #coming: readonly MatchEvent[];
  #frame = 0;
  /** Stands for the playing under way, so that one which was stopped can tell. */
  #run: object | null = null;

  constructor(
    private readonly start: SnakesState,
    events: readonly MatchEvent[],
    private readonly onseen?: (events: readonly MatchEvent[]) => void,
    private readonly guide?: Guide,
  ) {
    this.events = this.#coming = events;
    this.state = $derived(stateAfter(start, this.events));
  }

  /** Every throw whose die is showing or tumbling. */
  get throws(): Throw[] {
    return [...this.events.filter(isThrow), ...(this.moving ? [this.moving] : [])];
  }

  /** Plays on to the end of these events, which continue those given before. */
  play(events: readonly MatchEvent[]): void {
    if (document.hidden) return this.show(events);
    if (preferences.reducedMotion && !this.guide) {
      if (events.length > this.#coming.length) playSound('roll');
      return this.show(events);
    }
    this.#coming = events;
    const longest = this.guide ? LONGEST_GUIDED_QUEUE : LONGEST_QUEUE;
    if (this.#unseenThrows() > longest) this.#cutTo(events.findLastIndex(isThrow));
    if (!this.#run) void this.#playQueue();
  }

  /** Shows the end of these events at once, whatever was given before. */
  show(events = this.#coming): void {
    const parting = this.events.findIndex((event, index) => !jsonEqual(event, events[index]));
    if (parting >= 0) this.events = events.slice(0, parting);
    this.#coming = events;
    this.#cutTo(events.length);
  }

  stop(): void {
    this.#run = null;
    cancelAnimationFrame(this.#frame);
  }

  #unseenThrows(): number {
    return this.#coming.slice(this.events.length).filter(isThrow).length;
  }

  #cutTo(count: number): void {
    this.stop();
    this.#reach(count);
  }

  #reach(count: number): void {
    const fresh = this.#coming.slice(this.events.length, count);
    this.guide?.rest();
    this.moving = this.inMotion = null;
    this.tumbleMs = 0;
    this.events = this.#coming.slice(0, count);
    if (fresh.length > 0) this.onseen?.(fresh);
  }

  async #playQueue(): Promise<void> {
    const { guide } = this;
    this.#run = {};
    for (let event; (event = this.#coming[this.events.length]);) {
      if (isThrow(event)) {
        if (guide) await this.#unlessStopped(guide.beforeThrow(event.seat));
        this.moving = event;
        this.tumbleMs = preferences.duration(TUMBLE_MS) / this.#speed();
        playSound('roll');
        await this.#animate(TUMBLE_MS);
      }
      if (guide) await this.#unlessStopped(guide.tell(event));
      if (event.type === 'move') await this.#travel(event);
      this.#reach(this.events.length + 1);
    }
    this.#run = null;
  }

  async #travel(move: Moved): Promise<void> {
    const { seat } = move;
    const board = boardOf(this.start.rules);
    const start = tokenPlaces(this.state.squares, board)[seat] ?? spotOf(move.from, board);
    for (const leg of tokenPathOf(move, this.start.rules, start)) {
      const animate = (): Promise<void> => {
        const sound = SOUNDS[leg.kind];
        if (sound) playSound(sound);
        return this.#animate(leg.ms, (share) => (this.inMotion = { ...leg.at(share), seat }));
      };
      await (this.guide ? this.#unlessStopped(this.guide.travel(move, leg, animate)) : animate());
    }
    if (move.to !== board.goal) return;
    await this.#animate(VICTORY_MS, (share) => {
      this.inMotion = {
        ...spotOf(move.to, board),
        lift: Math.abs(Math.sin(2 * Math.PI * share)),
        seat,
      };
    });
  }

  #speed(): number {
    return !this.guide && this.#unseenThrows() > 1 ? HURRY : 1;
  }

  /** As with `#animate`, what waits on it ends at a `stop`. */
  #unlessStopped(waiting: Promise<void>): Promise<void> {
    const run = this.#run;
    return new Promise((resolve) => void waiting.then(() => run === this.#run && resolve()));
  }

  /** After `stop` this never resolves, which ends the animation that waits on it. */
  #animate(ms: number, draw?: (share: number) => void): Promise<void> {
    let share = 0;
    let before = performance.now();
    return new Promise((resolve) => {
      const tick = (): void => {
        const now = performance.now();
        share = Math.min(
          1,
          share + ((now - before) * this.#speed()) / Math.max(1, preferences.duration(ms)),
        );
        before = now;
        draw?.(share);
        if (share < 1) this.#frame = requestAnimationFrame(tick);
        else resolve();
      };
      this.#frame = requestAnimationFrame(tick);
    });
  }
}
