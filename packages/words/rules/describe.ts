import type { Seat } from '@tumbletile/engine';
import { t } from '../messages/index.ts';
import type { Tile } from './tiles.ts';
import type { SeenEvent } from './view.ts';

export interface LogContext {
  names: readonly string[];
  /** The seat that is told as "you". */
  you: Seat | null;
  /** A class's round may be stopped by its teacher, and not only by the clock. */
  classroom?: boolean;
}

export function points(count: number): string {
  return t('words.points', { count });
}

const SIGNS: Partial<Record<Tile, 'space' | 'apostrophe' | 'hyphen'>> = {
  ' ': 'space',
  "'": 'apostrophe',
  '-': 'hyphen',
};

/** A tile in a sentence, or for a screen reader, which passes over signs. */
export function tileName(tile: Tile): string {
  const sign = SIGNS[tile];
  return sign ? t(`words.tile.${sign}`) : tile;
}

/** What is drawn on a tile, or on each of several. */
export function tileFace(tiles: string): string {
  return tiles.replaceAll(' ', '␣').replaceAll("'", '’');
}

/** The lines that tell an event, in the log, to a screen reader and in the terminal. */
export function describe(event: SeenEvent, { names, you, classroom }: LogContext): string[] {
  const name = names[event.seat] ?? t('words.log.player', { number: event.seat + 1 });
  const who = { you: event.seat === you, name };
  switch (event.type) {
    case 'joined':
      return [t('words.log.joined', who)];
    case 'drew':
    case 'took-back':
      return [t(`words.log.${event.type}`, { ...who, tile: tileName(event.tile) })];
    case 'placed':
      return [
        t(`words.log.placed-${event.at}`, { ...who, tile: tileName(event.tile), word: event.word }),
      ];
    case 'scored': {
      const { word, listed = false, points: count } = event;
      if (!word) return [t('words.log.scored', { ...who, count })];
      return [t('words.log.scored-word', { ...who, word, count, listed })];
    }
    case 'kept':
    case 'discarded':
      return [t(`words.log.${event.type}`, { word: event.word })];
    case 'over':
      return [t(`words.log.${classroom ? 'round' : event.ending}`, { ...who, count: event.score })];
    default:
      return [];
  }
}
