import { racersIn, type Racer } from '@tumbletile/words/web/race/racers.ts';
import { roundWordsOf, type WordsSession } from '@tumbletile/words/web/session.ts';

/** The room's present round, as the teacher's desk and the projector both see it. */
export class Round {
  /** What its deck is made from. None, where this screen is not told the list. */
  readonly words: string[];
  /** Those who have a board in it, and are still in the class. */
  readonly racers: Racer[];
  readonly finished: number;
  /** Why no one else can join, if that is so. */
  readonly closed: 'locked' | 'full' | null;

  constructor(session: WordsSession) {
    this.words = $derived(roundWordsOf(session));
    this.racers = $derived(racersIn(session));
    this.finished = $derived(this.racers.filter(({ over }) => over).length);
    this.closed = $derived.by(() => {
      const { seats, settings } = session.room;
      if (settings.locked) return 'locked';
      return seats.filter(({ left }) => !left).length >= settings.maxSeats ? 'full' : null;
    });
  }
}
