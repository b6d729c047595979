import { wordsForRound } from '@tumbletile/words';
import { racersOf, type Racer } from '../games/words/race/racers.ts';
import type { WordsSession } from '../games/words/session.ts';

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
    const options = $derived(session.room.options);
    const match = $derived(session.room.match);
    this.words = $derived(wordsForRound(options, match - 1));
    this.racers = $derived.by(() => {
      const { room, presence } = session;
      const tiles = room.deal
        ? this.words.join('').length || this.#fullestDeck(session)
        : options.tiles;
      return racersOf({ ...room, options: { ...options, tiles } }, presence).filter(
        ({ seat }) => !room.seats[seat]?.left,
      );
    });
    this.finished = $derived(this.racers.filter(({ over }) => over).length);
  }

  #fullestDeck({ room: { match, view } }: WordsSession): number {
    const before = this.#fullest.match === match ? this.#fullest.tiles : 1;
    this.#fullest = {
      match,
      tiles: Math.max(before, ...(view?.boards.map(({ deckCount }) => deckCount) ?? [])),
    };
    return this.#fullest.tiles;
  }
}
