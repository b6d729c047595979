import { t } from '../../messages/index.ts';
import type { WordsSession } from '../session.ts';

export interface Racer {
  seat: number;
  name: string;
  score: number;
  over: boolean;
  /** How far through the deck, from 0 to 1. */
  progress: number;
  /** "12 left", "finished", and whether a bot or away. */
  state: string;
}

/** Everyone with a board, in seat order, but for pupils who are no longer in the class. */
export function racersIn(session: WordsSession): Racer[] {
  const { view, seats, settings } = session.room;
  const { away } = session.presence;
  if (!view) return [];
  return view.boards.flatMap(({ score, over, deckCount }, seat) => {
    if (settings.supervised && seats[seat]?.left) return [];
    const mark = seats[seat]?.bot ? 'bot' : away.includes(seat) && !over ? 'away' : 'here';
    return {
      seat,
      name: seats[seat]?.name ?? t('words.race.player', { number: seat + 1 }),
      score,
      over,
      progress: over ? 1 : 1 - deckCount / view.tiles,
      state: over
        ? t('words.race.finished', { mark })
        : t('words.race.left', { mark, count: deckCount }),
    };
  });
}

/** How far through the deck they are on average, from 0 to 1. */
export function progressOf(racers: readonly Racer[]): number {
  return racers.reduce((sum, { progress }) => sum + progress, 0) / (racers.length || 1);
}

/** A class is told how it does as a whole, and never who is ahead. */
export function describeClassProgress(racers: readonly Racer[]): string {
  const score = racers.reduce((sum, racer) => sum + racer.score, 0);
  const finished = racers.filter(({ over }) => over).length;
  return t('words.race.class', { score, finished, count: racers.length });
}
