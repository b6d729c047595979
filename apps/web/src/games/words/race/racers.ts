import type { Presence, RoomState } from '@tumbletile/protocol';
import { points, type WordsOptions, type WordsView } from '@tumbletile/words';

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

type Room = Pick<RoomState<WordsOptions, WordsView>, 'view' | 'seats' | 'options'>;

/** Everyone with a board, in seat order. */
export function racersOf(
  { view, seats, options }: Room,
  { away }: Pick<Presence, 'away'>,
): Racer[] {
  const boards = view?.boards ?? [];
  const tiles = Math.max(options.tiles, ...boards.map(({ deckCount }) => deckCount));
  return boards.map(({ score, over, deckCount }, seat) => {
    const mark = seats[seat]?.bot ? 'bot, ' : away.includes(seat) && !over ? 'away, ' : '';
    return {
      seat,
      name: seats[seat]?.name ?? `Player ${seat + 1}`,
      score,
      over,
      progress: over ? 1 : 1 - deckCount / tiles,
      state: mark + (over ? 'finished' : `${deckCount} left`),
    };
  });
}

/** A class is told how it does as a whole, and never who is ahead. */
export function togetherOf(racers: readonly Racer[]): string {
  const score = racers.reduce((sum, racer) => sum + racer.score, 0);
  const finished = racers.filter(({ over }) => over).length;
  return `${points(score)} together, ${finished} of ${racers.length} finished`;
}
