import { isRefusal } from '@tumbletile/protocol';
import { announce } from '@tumbletile/ui/announcer.svelte.ts';
import {
  describe,
  evolveBoard,
  moveOf,
  ownBoard,
  playMove,
  startBoard,
  type Action,
  type BoardEvent,
  type HouseRules,
  type Judge,
  type OpenBoard,
  type Played,
  type Verdict,
} from '../../rules/index.ts';
import { layOut, type Layout } from '../board/layout.ts';
import { playSoundOf } from '../board/sounds.ts';
import { sound, spoken } from '../play/match-log.svelte.ts';
import { guessUnder } from '../play/prediction.ts';

export interface PracticeSetup {
  deck: string;
  rules: HouseRules;
  /** What has happened to the board already. */
  before: readonly BoardEvent[];
  lookUp(word: string): Promise<Verdict>;
}

const YOU = { names: [], you: 0 };

/** A board that is played in the page alone. It is in no room, so it counts for nothing. */
export class PracticeGame {
  actions: readonly Action[] = $state.raw([]);
  /** Why the last thing tried was not done. */
  notice: string | null = $state(null);
  readonly board: OpenBoard;
  readonly events: BoardEvent[];
  readonly layout: Layout;
  readonly #played: Played;
  #verdicts: Partial<Record<string, Verdict>> = $state({});
  readonly #guess: Judge;
  /** A press of Score waits for the word's verdict, and later presses wait behind it. */
  #queue: Promise<void> = Promise.resolve();

  constructor(readonly setup: PracticeSetup) {
    const { deck, rules, before } = setup;
    const start = before.reduce(evolveBoard, startBoard(deck));
    this.#guess = guessUnder(rules);
    this.#verdicts[ownBoard(start, rules).word] = start.verdict;
    // Played afresh when a verdict arrives, since it may end the board.
    this.#played = $derived(
      this.actions.reduce<Played>(
        (past, action) => {
          const next = playMove(past.board, moveOf(action), rules, this.#judge);
          return isRefusal(next) ? past : { ...next, events: [...past.events, ...next.events] };
        },
        { board: start, events: [] },
      ),
    );
    this.board = $derived(ownBoard(this.#played.board, rules));
    this.events = $derived(this.#played.events);
    this.layout = $derived(layOut(this.board, [...before, ...this.events]));
  }

  get judged(): boolean {
    return this.board.verdict === 'too-short' || this.board.word in this.#verdicts;
  }

  allows(action: Action): boolean {
    return !isRefusal(this.#try(action));
  }

  /** `objection` is asked once it is this press's turn, and gives a reason not to make the move. */
  act(action: Action, objection?: () => string | null): void {
    this.#queue = this.#queue.then(async () => {
      const objected = objection?.();
      if (objected) this.explain(objected);
      else if (action !== 'score' || (await this.#lookUp())) this.#play(action);
    });
  }

  explain(sentence: string): void {
    announce(sentence);
    this.notice = sentence;
  }

  restart(): void {
    this.actions = [];
    this.notice = null;
  }

  readonly #judge: Judge = (word) => this.#verdicts[word] ?? this.#guess(word);

  #try(action: Action): ReturnType<typeof playMove> {
    return playMove(this.#played.board, moveOf(action), this.setup.rules, this.#judge);
  }

  #play(action: Action): void {
    const played = this.#try(action);
    if (isRefusal(played)) return this.explain(played.message);
    const event = { ...(played.events[0] as BoardEvent), seat: 0 };
    // As a move this would gain nothing, and would cost the player their take-backs.
    if (event.type === 'kept') return this.explain(describe(event, YOU).join(' '));
    // An empty rack has one slot, which the solver calls the end.
    this.actions = [...this.actions, action === 'start' && !this.board.word ? 'end' : action];
    this.notice = null;
    playSoundOf(action);
    sound(event, 0);
    const lines = this.judged
      ? spoken(event, YOU, this.setup.rules.language)
      : describe(event, YOU);
    for (const line of lines) announce(line);
    void this.#lookUp();
  }

  /** Gives whether the word on the rack has its verdict. */
  async #lookUp(): Promise<boolean> {
    if (this.judged) return true;
    const { word } = this.board;
    try {
      this.#verdicts[word] = await this.setup.lookUp(word);
      return true;
    } catch (error) {
      this.explain((error as Error).message);
      return false;
    }
  }
}
