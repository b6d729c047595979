import { deckSizeOf, racersIn, type Racer } from '../games/words/race/racers.ts';
import { roundWordsOf, type WordsSession } from '../games/words/session.ts';

/** The room's present round, as the teacher's desk and the projector both see it. */
export class Round {
  /** What its deck is made from. None, where this screen is not told the list. */
  readonly words: string[];
  /** Those who have a board in it, and are still in the class. */
  readonly racers: Racer[];
  readonly finished: number;
  /** A screen that is not told the list knows a deck's size only from the fullest it has seen. */
  #fullest = { match: 0, tiles: 0 };

  constructor(session: WordsSession) {
    this.words = $derived(roundWordsOf(session));
    this.racers = $derived(racersIn(session, this.#deckSize(session)));
    this.finished = $derived(this.racers.filter(({ over }) => over).length);
  }

  #deckSize(session: WordsSession): number {
    const { match, view } = session.room;
    if (!view) return 0;
    const before = this.#fullest.match === match ? this.#fullest.tiles : 0;
    this.#fullest = { match, tiles: Math.max(before, deckSizeOf(session)) };
    return this.#fullest.tiles;
  }
}
