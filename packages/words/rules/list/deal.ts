import { sample, seededRandom, type Random } from '@tumbletile/engine';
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

const reversed = (text: string): string => [...text].reverse().join('');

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

/** A perfect game, part of the way through being played backwards. */
interface Rewind extends Deal {
  /** The newest tile first. */
  hand: string;
}

const FINISHED: Rewind = { deck: '', hand: '', solution: [] };

/**
 * Undoes the making of one word: its tiles go to the hand, and from the hand to the deck. Each step
 * undoes a legal move, so the deck can always be cleared.
 */
function unmake(from: Rewind, word: string, difficulty: Difficulty, random: Random): Rewind {
  const shuffle = SHUFFLES[difficulty];
  const hand = [...from.hand];
  const undone: Action[] = [];
  let { deck } = from;
  for (const { tile, at, finishes } of peel(word, random)) {
    const mustEmpty = finishes && !shuffle.mingle;
    while (
      hand.length > 0 &&
      (mustEmpty || hand.length === shuffle.hand || random.below(2) === 0)
    ) {
      deck = hand.shift() + deck;
      undone.push('draw');
    }
    if (finishes) undone.push('score');
    undone.push(at);
    hand.unshift(tile);
  }
  return { deck, hand: hand.join(''), solution: undone.reverse().concat(from.solution) };
}

/** Puts what is left in the hand back on the deck. */
function toDeal({ deck, hand, solution }: Rewind): Deal {
  const draws = Array.from(hand, (): Action => 'draw');
  return { deck: reversed(hand) + deck, solution: draws.concat(solution) };
}

/** A deck that can be cleared by making these words. */
export function dealFrom(words: readonly string[], difficulty: Difficulty, random: Random): Deal {
  const order = sample(words, words.length, random);
  return toDeal(order.reduce((from, word) => unmake(from, word, difficulty, random), FINISHED));
}

/** A search tries each word in this many ways, and starts no new deal after this many look-ups. */
const TRIES_PER_WORD = 8;
const MOST_LOOKUPS = 3000;

interface Attempt<Item> {
  item: Item;
  /** How many times an unwanted word can be read off the deck. */
  spelt: number;
}

/** Makes attempts until one spells nothing or `goOn` says no, and gives the one that spells least. */
function bestOf<Item>(attempt: () => Attempt<Item>, goOn: () => boolean): Attempt<Item> {
  let best = attempt();
  while (best.spelt > 0 && goOn()) {
    const next = attempt();
    if (next.spelt < best.spelt) best = next;
  }
  return best;
}

/** Searches for a deal of `words` whose deck spells none of `unwanted`. There may be none: AAA. */
function dealWithout(
  unwanted: ReadonlySet<string>,
  words: readonly string[],
  difficulty: Difficulty,
  random: Random,
): Attempt<Deal> {
  const lengths = new Set(Array.from(unwanted, (word) => word.length));
  let lookups = 0;

  function speltFromFirst(tiles: number, deck: string): number {
    lookups += tiles * lengths.size;
    let spelt = 0;
    for (const length of lengths) {
      for (let from = 0; from < tiles && from + length <= deck.length; from++)
        if (unwanted.has(deck.slice(from, from + length))) spelt++;
    }
    return spelt;
  }

  function unmakeUnspelt(from: Rewind, word: string): Rewind {
    let tries = 0;
    const attempt = (): Attempt<Rewind> => {
      const item = unmake(from, word, difficulty, random);
      const deck = reversed(item.hand) + item.deck;
      return { item, spelt: speltFromFirst(deck.length - from.deck.length, deck) };
    };
    return bestOf(attempt, () => ++tries < TRIES_PER_WORD).item;
  }

  const attempt = (): Attempt<Deal> => {
    const item = toDeal(sample(words, words.length, random).reduce(unmakeUnspelt, FINISHED));
    return { item, spelt: speltFromFirst(item.deck.length, item.deck) };
  };
  return bestOf(attempt, () => lookups < MOST_LOOKUPS);
}

/**
 * A deal for a list that the players may not see. If it can, its deck spells no word of the list,
 * nor one of this round's backwards. Failing that, it spells as few of this round's as it can.
 */
export function dealHidden(
  words: readonly string[],
  list: readonly string[],
  difficulty: Difficulty,
  random: Random,
): Deal {
  for (const unwanted of [[...list, ...words.map(reversed)], list]) {
    const { item, spelt } = dealWithout(new Set(unwanted), words, difficulty, random);
    if (spelt === 0) return item;
  }
  return dealWithout(new Set(words), words, difficulty, random).item;
}

/** The deck for a round of a room with a list. Any other room shuffles. */
export function listDeck(options: WordsOptions, round: number, random: Random): string | null {
  const { list, difficulty = 'easy', showList } = options;
  if (!list) return null;
  const words = wordsForRound(options, round);
  if (showList) return dealFrom(words, difficulty, random).deck;
  // The search draws thousands of numbers, and each of the match's own costs an HMAC.
  return dealHidden(words, list, difficulty, seededRandom(random.below(2 ** 32))).deck;
}
