import { announce } from '@tumbletile/ui/announcer.svelte.ts';
import { toastError } from '@tumbletile/ui/toast.svelte.ts';
import { untrack } from 'svelte';
import { t } from '../../messages/index.ts';
import {
  describe,
  isOpen,
  moveOf,
  type Action,
  type OpenBoard,
  type WordsMove,
} from '../../rules/index.ts';
import type { Hint } from '../../solver/index.ts';
import { askForHint } from '../advice.ts';
import type { WordsSession } from '../session.ts';
import type { Controls } from '../board/controls.ts';
import { layOut, type Layout } from '../board/layout.ts';
import { playSoundOf } from '../board/sounds.ts';
import { describeHint } from './describe-hint.ts';
import { hasPlayed, rememberPlayed, tipFor, type Tip } from './tips.ts';
import { predict, refusalOf, type Prediction } from './prediction.ts';

/** One seat's board as its player sees it, ahead of the server, and all that they can do to it. */
export class BoardController implements Controls {
  /** Why the last thing tried was not done. */
  notice: string | null = $state(null);
  readonly shown: Prediction;
  readonly layout: Layout;
  readonly tip: Tip | null;
  #hint: Hint | null = $state.raw(null);
  /** A press of Score that waits for the word's verdict, and all that was pressed after it. */
  #held: Action[] = $state.raw([]);
  #lastAction: Action | null = null;
  #lastAnswer: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly session: WordsSession,
    readonly seat: number,
  ) {
    const tipsSeen = hasPlayed();
    this.shown = $derived(predict(this.#seen, this.#pending, session.room.options));
    const events = $derived([
      ...session.events.filter((event) => event.seat === seat),
      ...this.shown.events,
    ]);
    this.layout = $derived(layOut(this.shown.board, events));
    this.tip = $derived(tipsSeen ? null : tipFor(this.shown, events));
    $effect(() => {
      if (this.#seen.made.length > 0) rememberPlayed();
    });
    $effect(() => {
      const held = this.#held;
      if (held.length === 0 || !this.shown.judged) return;
      untrack(() => {
        this.#held = [];
        for (const action of held) this.act(action);
      });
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
    return view?.boards.length === 1 && !settings.supervised && !settings.public && !deal?.counts;
  }

  allows(action: Action): boolean {
    if (this.#held.length > 0) return true;
    return !refusalOf(moveOf(action), this.shown.board, this.session.room.options);
  }

  act(action: Action): void {
    const { board, judged } = this.shown;
    if (board.over) return;
    if (this.#held.length > 0 || (action === 'score' && !judged))
      return void (this.#held = [...this.#held, action]);
    // As a move this would gain nothing, and would cost the player their take-backs.
    if (action === 'score' && board.verdict === 'stays') {
      const kept = { type: 'kept', seat: this.seat, word: board.word } as const;
      return this.explain(describe(kept, { names: [], you: this.seat }).join(' '));
    }
    // The second tap of a double tap finds the rack cleared, which needs no explaining.
    const clears = action === 'score' || action === 'discard';
    if (clears && action === this.#lastAction && board.word === '') return;

    const move = moveOf(action);
    const refusal = refusalOf(move, board, this.session.room.options);
    if (refusal) return this.explain(refusal.message);
    this.#lastAction = action;
    this.notice = null;
    playSoundOf(action);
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
    try {
      await this.#lastAnswer;
      this.#hint = await askForHint(this.session);
      this.notice = null;
      if (this.hint)
        announce(
          t('words.hint.spoken', {
            hint: describeHint(this.hint, this.shown.board, this.session.room.options.language),
          }),
        );
    } catch (error) {
      toastError(error);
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
