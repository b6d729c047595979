import { itemsOf } from '@tumbletile/engine';
import type { Board } from '../rules/board.ts';
import { upcoming } from '../rules/deck.ts';
import { spellHand } from '../rules/hand.ts';
import type { HouseRules } from '../rules/options.ts';
import { valueOf } from '../rules/tiles.ts';
import { isWord } from '../rules/verdict.ts';
import { spellWord, type End } from '../rules/word.ts';
import type { Stage } from './stage.ts';
import type { Vocabulary } from './vocabulary.ts';
import { sumOf, letterValuesOf, type LetterValues } from './letter-values.ts';

/** A board in mid-game, with its deck face up. */
export interface Position {
  /** The tiles still to be drawn, the next first. */
  deck: string;
  /** The newest tile first. */
  hand: string;
  word: string;
  /** The ends that take-backs would take from, the next first. */
  takeBacks: readonly End[];
  freeDiscard: boolean;
}

export function positionOf(board: Board, { freeDiscard }: HouseRules): Position {
  return {
    deck: upcoming(board.deck, Infinity),
    hand: spellHand(board.hand),
    word: spellWord(board.word),
    takeBacks: itemsOf(board.placings),
    freeDiscard,
  };
}

export interface Problem extends Vocabulary {
  deck: string;
  freeDiscard: boolean;
  worth: LetterValues;
  /** The worth of all the tiles: no line scores more. */
  ceiling: number;
  /** The position itself, and each that take-backs lead to. */
  openings: Stage[];
}

export function problemOf(position: Position, vocabulary: Vocabulary): Problem {
  const { deck, freeDiscard, word, takeBacks } = position;
  const tiles = deck + position.hand + word;
  const worth = letterValuesOf(tiles, vocabulary);
  const hand = [...position.hand].reverse().join('');
  let stage: Stage = { drawn: 0, hand, word, lost: 0, score: 0, before: null, path: '', made: '' };
  const openings = [stage];

  // A word that the player has made counts, though the solver might not have chosen it.
  const { accepted, language } = vocabulary;
  if (isWord(accepted.dictionary, word) && !vocabulary.rejects?.(word)) {
    for (const tile of word) worth[tile.charCodeAt(0)] = valueOf(tile, language);
    const score = valueOf(word, language);
    openings.unshift({ ...stage, word: '', score, path: 's', made: word });
  }
  for (const end of takeBacks) openings.push((stage = takenBack(stage, end)));
  return { ...vocabulary, deck, freeDiscard, worth, ceiling: sumOf(tiles, worth), openings };
}

function takenBack(stage: Stage, end: End): Stage {
  const { word, hand, path } = stage;
  const [tile, rest] =
    end === 'start' ? [word.slice(0, 1), word.slice(1)] : [word.slice(-1), word.slice(0, -1)];
  return { ...stage, hand: hand + tile, word: rest, path: `${path}t` };
}
