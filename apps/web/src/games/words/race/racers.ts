import type { Presence, RoomState } from '@tumbletile/protocol';
import { points, type WordsOptions, type WordsView } from '@tumbletile/words';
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

/** The same for a session. A list's deck is as long as its words, which only the boards tell. */
export function racersIn({ room, presence, events }: WordsSession): Racer[] {
  if (room.deal?.kind !== 'list') return racersOf(room, presence);
  const drawnBy = (seat: number): number =>
    events.filter((event) => event.type === 'drew' && event.seat === seat).length;
  const sizes = (room.view?.boards ?? []).map(({ deckCount }, seat) => deckCount + drawnBy(seat));
  const tiles = Math.max(1, ...sizes);
  return racersOf({ ...room, options: { ...room.options, tiles } }, presence);
}

/** A class is told how it does as a whole, and never who is ahead. */
export function togetherOf(racers: readonly Racer[]): string {
  const score = racers.reduce((sum, racer) => sum + racer.score, 0);
  const finished = racers.filter(({ over }) => over).length;
  return `${points(score)} together, ${finished} of ${racers.length} finished`;
}
