import type { Seat } from '@tumbletile/engine';
import { speak } from '@tumbletile/ui/device/speech.ts';
import { t } from '../messages/index.ts';
import { boardOf, type Moved, type Square } from '../rules/index.ts';
import type { Guide } from '../web/animation/animator.svelte.ts';
import type { Leg } from '../web/animation/token-path.ts';
import type { MatchEvent, SnakesSession } from '../web/match-events.ts';

/** A little slower than a voice's own pace. */
const RATE = 0.9;
/** How long a picture stays in place of words that there is no voice for. */
const SILENT_MS = 450;

/** Tells a match aloud, and holds its animation until a thing is said or a child has tapped. */
export class Narrator implements Guide {
  /** The square that the moving token has last been counted onto. */
  counted: Square | null = $state(null);
  /** The square that a child is to tap now. */
  awaited: { square: Square; tap(): void } | null = $state.raw(null);

  #said: Promise<void> = Promise.resolve();
  /** Of the throw in motion, if a child is tapping it out. */
  #tapsLeft = 0;
  #byClock = false;
  /** Each of the two instructions is given once. */
  #explained = { die: false, squares: false };

  constructor(
    private readonly session: SnakesSession,
    private readonly tapping: () => boolean,
  ) {}

  say(text: string): Promise<void> {
    return (this.#said = speak(text, { rate: RATE }).then(async (said) => {
      if (!said) await new Promise((resolve) => setTimeout(resolve, SILENT_MS));
    }));
  }

  sayTurn(seat: Seat): void {
    const name = this.#nameOf(seat);
    if (!this.#isOurs(seat)) return void this.say(t('snakes.say.turn', { name }));
    const key = this.#explained.die ? 'snakes.say.your-turn' : 'snakes.say.tap-die';
    this.#explained.die = true;
    void this.say(t(key, { name }));
  }

  /** A child's own tap is answered at once. Another's throw waits until the voice has finished. */
  async beforeThrow(seat: Seat): Promise<void> {
    if (!this.#isOurs(seat)) await this.#said;
  }

  async tell(event: MatchEvent): Promise<void> {
    const byClock = this.#byClock;
    this.#byClock = event.type === 'timed-out';
    if (event.type === 'tie') return this.say(t('snakes.say.tie'));
    if (event.type === 'order-decided')
      return this.say(t('snakes.say.first', { name: this.#nameOf(event.order[0] ?? 0) }));
    if (!('die' in event)) return;
    const { seat, die } = event;
    if (!this.#isOurs(seat))
      return this.say(t('snakes.say.threw', { name: this.#nameOf(seat), die }));
    const moves = event.type === 'move' && !this.#stays(event);
    if (!moves || byClock || !this.tapping()) return this.say(t('snakes.say.you-threw', { die }));
    this.#tapsLeft = die;
    void this.say(
      t(this.#explained.squares ? 'snakes.say.you-threw' : 'snakes.say.tap-squares', { die }),
    );
    this.#explained.squares = true;
  }

  async travel(move: Moved, leg: Leg, animate: () => Promise<void>): Promise<void> {
    const { square } = leg;
    if (square === undefined) {
      const words = this.#wordsFor(move, leg);
      this.counted = leg.kind === 'climb' || leg.kind === 'slide' ? move.to : this.counted;
      return void (await Promise.all([animate(), words && this.say(words)]));
    }
    if (this.#tapsLeft > 0) {
      await new Promise<void>((tap) => (this.awaited = { square, tap }));
      this.awaited = null;
      this.#tapsLeft--;
    }
    this.counted = square;
    const said = this.say(String(square));
    await animate();
    // A child who taps faster than the voice counts is not held back.
    if (this.#tapsLeft === 0) await said;
  }

  rest(): void {
    this.counted = this.awaited = null;
    this.#tapsLeft = 0;
  }

  #wordsFor(move: Moved, { kind }: Leg): string | undefined {
    if (kind === 'climb') return t('snakes.say.ladder', { to: move.to });
    if (kind === 'slide') return t('snakes.say.snake', { to: move.to });
    if (kind === 'turn') return t(this.#stays(move) ? 'snakes.say.stay' : 'snakes.say.back');
    return undefined;
  }

  #stays({ from, die }: Moved): boolean {
    const { options } = this.session.room;
    return options.overshoot === 'stay' && from + die > boardOf(options).goal;
  }

  #isOurs(seat: Seat): boolean {
    return this.session.room.you.seats.includes(seat);
  }

  #nameOf(seat: Seat): string {
    return this.session.room.seats[seat]?.name ?? '';
  }
}
