// What a round of the tile game shows of a pupil's spelling.
import { wordsForRound, type WordsEvent, type WordsReplay } from '@tumbletile/words/rules';
import type { Mark } from './record.ts';

/** Where a word's tiles lie in the deck: from `start`, up to but not including `end`. */
interface Span {
  word: string;
  start: number;
  end: number;
}

/** How much of the longer of the two a spelling must share with a word, to be a try at it. */
const LIKENESS = 0.5;
/** Another real word is a misspelling only if it is nearly the same, as FORM is to FROM. */
const REAL_WORD_LIKENESS = 0.75;
const WRONG_KEPT = 5;

/** The first places, from `start` on, that hold the word's tiles. */
function placesOf(word: string, tiles: readonly string[], start: number): number[] {
  const left = [...tiles];
  return Array.from(word, (letter) => {
    const place = left.indexOf(letter, start);
    if (place < 0) return Infinity;
    left[place] = '';
    return place;
  });
}

/** Gives each word the shortest stretch of the deck that has its tiles. */
function spansOf(words: readonly string[], deck: string): Span[] {
  const tiles = [...deck];
  return words
    .toSorted((a, b) => b.length - a.length)
    .map((word) => {
      const { start, end, places } = tiles
        .map((_, start) => {
          const places = placesOf(word, tiles, start);
          return { start, end: Math.max(...places) + 1, places };
        })
        .reduce((best, next) => (next.end - next.start < best.end - best.start ? next : best));
      for (const place of places.filter(Number.isFinite)) tiles[place] = '';
      return { word, start, end };
    });
}

function likeness(spelling: string, word: string): number {
  const shared = placesOf(spelling, [...word], 0).filter(Number.isFinite).length;
  return shared / Math.max(spelling.length, word.length);
}

function marksOfBoard(spans: readonly Span[], events: readonly WordsEvent[]): Mark[] {
  const made = new Set(events.flatMap((event) => (event.type === 'scored' ? event.word : [])));
  const wrong = new Map<string, Set<string>>();
  const unmade = spans.filter(({ word }) => !made.has(word));
  let drawn = 0;
  for (const event of events) {
    if (event.type === 'drew') drawn++;
    if (event.type !== 'scored' && event.type !== 'kept' && event.type !== 'discarded') continue;
    const tried = unmade.filter(({ start }) => start < drawn).map(({ word }) => word);
    const [word] = tried.sort((a, b) => likeness(event.word, b) - likeness(event.word, a));
    const least = event.type === 'scored' ? REAL_WORD_LIKENESS : LIKENESS;
    if (!word || likeness(event.word, word) < least) continue;
    if (spans.some((span) => span.word === event.word)) continue;
    // She may have pressed Score on the way to finishing a word.
    if (event.type === 'kept' && [...made].some((other) => other.includes(event.word))) continue;
    wrong.set(word, (wrong.get(word) ?? new Set<string>()).add(event.word));
  }
  return spans.flatMap(({ word, end }): Mark[] => {
    const spellings = wrong.get(word);
    if (spellings) return [{ word, known: false, wrong: [...spellings].slice(-WRONG_KEPT) }];
    return made.has(word) || end <= drawn ? [{ word, known: made.has(word) }] : [];
  });
}

/** By seat. A word is reached once all its tiles have been drawn, or a spelling of it tried. */
export function marksOfRound({ options, match, seats, steps }: WordsReplay): Mark[][] {
  const boards = seats.map((): WordsEvent[] => []);
  let deck = '';
  for (const { events } of steps) {
    for (const event of events) {
      if (event.type === 'dealt') deck = event.deck;
      else boards[event.seat]?.push(event);
    }
  }
  const spans = spansOf(wordsForRound(options, match - 1), deck).sort((a, b) => a.end - b.end);
  return boards.map((events) => marksOfBoard(spans, events));
}
