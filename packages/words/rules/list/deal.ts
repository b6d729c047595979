import { sample, type Random } from '@tumbletile/engine';
import type { Action } from '../moves.ts';
import type { Difficulty, WordsOptions } from '../options.ts';
import type { Tile } from '../tiles.ts';
import type { End } from '../word.ts';
import { wordsForRound } from './rounds.ts';

export interface Deal {
  deck: string;
  /** Moves that make every word and leave no tile. They need no house rule. */
  solution: Action[];
}

interface Placing {
  tile: Tile;
  at: End;
  finishes: boolean;
}

/** The most tiles that the solution holds in hand, and whether tiles of two words mingle. */
const SHUFFLES: Record<Difficulty, { hand: number; mingle: boolean }> = {
  easy: { hand: 1, mingle: false },
  medium: { hand: 3, mingle: false },
  hard: { hand: 5, mingle: true },
};

/** One way to build a word, from its last placing to its first: peel it from either end. */
function peel(word: string, random: Random): Placing[] {
  const tiles = [...word];
  return Array.from(word, (_, index) => {
    const at = random.below(2) === 0 ? 'start' : 'end';
    return {
      tile: (at === 'start' ? tiles.shift() : tiles.pop()) ?? '',
      at,
      finishes: index === 0,
    };
  });
}

/**
 * Plays a perfect game backwards: tiles go from the finished words to the hand, and from the hand
 * to the deck. Each step undoes a legal move, so the deck can always be cleared.
 */
export function dealFrom(words: readonly string[], difficulty: Difficulty, random: Random): Deal {
  const shuffle = SHUFFLES[difficulty];
  const hand: Tile[] = [];
  const deck: Tile[] = [];
  const undone: Action[] = [];
  const undraw = (): void => {
    deck.push(hand.pop() ?? '');
    undone.push('draw');
  };
  for (const { tile, at, finishes } of sample(words, words.length, random).flatMap((word) =>
    peel(word, random),
  )) {
    const mustEmpty = finishes && !shuffle.mingle;
    while (hand.length > 0 && (mustEmpty || hand.length === shuffle.hand || random.below(2) === 0))
      undraw();
    if (finishes) undone.push('score');
    undone.push(at);
    hand.push(tile);
  }
  while (hand.length > 0) undraw();
  return { deck: deck.reverse().join(''), solution: undone.reverse() };
}

/** The deck for a round of a room with a list. Any other room shuffles. */
export function listDeck(options: WordsOptions, round: number, random: Random): string | null {
  if (!options.list) return null;
  return dealFrom(wordsForRound(options, round), options.difficulty ?? 'easy', random).deck;
}
