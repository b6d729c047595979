import { announce } from '@tumbletile/ui/announcer.svelte.ts';
import { playSound, type Sound } from '@tumbletile/ui/device/sound.ts';
import { recall, remember } from '@tumbletile/ui/device/storage.ts';
import { request } from '@tumbletile/ui/guest/api.ts';
import { toastError } from '@tumbletile/ui/toast.svelte.ts';
import { isOpen, moveOf, type Action, type OpenBoard, type WordsMove } from '../../rules/index.ts';
import type { Hint } from '../../solver/index.ts';
import type { WordsSession } from '../session.ts';
import type { Controls } from '../board/controls.ts';
import { layOut, type Layout } from '../board/layout.ts';
import { describeHint } from './describe-hint.ts';
import { tipFor, type Tip } from './tips.ts';
import { refusalOf, predict, type Prediction } from './prediction.ts';

const TAUGHT = 'words:taught';
const SOUNDS: Partial<Record<Action, Sound>> = {
  draw: 'draw',
  start: 'place',
  end: 'place',
  'take-back': 'draw',
};

/** One seat's board as its player sees it, ahead of the server, and all that they can do to it. */
export class BoardController implements Controls {
  /** Why the last thing tried was not done. */
  notice: string | null = $state(null);
  asking = $state(false);
  readonly shown: Prediction;
  readonly layout: Layout;
  readonly tip: Tip | null;
  #hint: Hint | null = $state.raw(null);
  #lastAnswer: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly session: WordsSession,
    readonly seat: number,
  ) {
    const taught = recall(TAUGHT, false);
    this.shown = $derived(predict(this.#seen, this.#pending, session.room.options));
    const events = $derived([
      ...session.events.filter((event) => event.seat === seat),
      ...this.shown.events,
    ]);
    this.layout = $derived(layOut(this.shown.board, events));
    this.tip = $derived(taught ? null : tipFor(this.shown, events));
    $effect(() => {
      if (this.#seen.made.length > 0) remember(TAUGHT, true);
    });
  }

  /** A hint lasts until the next move. */
  get hint(): Hint | null {
    const moves = (this.session.room.moves[this.seat] ?? 0) + this.#pending.length;
    return this.#hint?.moves === moves ? this.#hint : null;
  }

  get cue(): Action | null {
    return this.hint?.action ?? this.tip?.cue ?? null;
  }

  /** Only take-backs keep the board from being over. */
  get spent(): boolean {
    const { deckCount, hand, verdict, over } = this.shown.board;
    return deckCount === 0 && !hand && verdict !== 'scores' && !over;
  }

  get mayAskForHints(): boolean {
    const { view, settings, deal } = this.session.room;
    const counts = deal && 'counts' in deal && deal.counts;
    return view?.boards.length === 1 && !settings.supervised && !counts;
  }

  allows(action: Action): boolean {
    return !refusalOf(moveOf(action), this.shown.board, this.session.room.options);
  }

  act(action: Action): void {
    const move = moveOf(action);
    const refusal = refusalOf(move, this.shown.board, this.session.room.options);
    if (refusal) return this.explain(refusal.message);
    this.notice = null;
    if (SOUNDS[action]) playSound(SOUNDS[action]);
    this.#lastAnswer = this.session.move(this.seat, move).then((answer) => {
      // By now the board may be over, or gone with its match.
      const live = this.session.room.view?.boards[this.seat]?.over === false;
      if (!answer.ok && live) this.explain(answer.message);
    });
  }

  explain(sentence: string): void {
    if (sentence !== this.notice) announce(sentence);
    this.notice = sentence;
  }

  async askForHint(): Promise<void> {
    this.asking = true;
    try {
      await this.#lastAnswer;
      this.#hint = await request<Hint>('POST', `/api/rooms/${this.session.code}/hint`);
      this.notice = null;
      if (this.hint) announce(`Hint: ${describeHint(this.hint)}`);
    } catch (error) {
      toastError(error);
    } finally {
      this.asking = false;
    }
  }

  get #seen(): OpenBoard {
    const board = this.session.room.view?.boards[this.seat];
    if (!board || !isOpen(board)) throw new Error(`Seat ${this.seat} is not this player's.`);
    return board;
  }

  get #pending(): WordsMove[] {
    return this.session.pending.flatMap(({ seat, move }) =>
      seat === this.seat ? [move as WordsMove] : [],
    );
  }
}
