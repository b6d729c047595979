import type { WordLanguage } from '@tumbletile/lexicon/languages';
import type { Random } from '@tumbletile/engine';
import type { Strength } from '@tumbletile/protocol';
import { moveOf, type Action, type WordsMove } from '../../rules/moves.ts';
import type { HouseRules } from '../../rules/options.ts';
import { tilesOf } from '../../rules/tiles.ts';
import { SHORTEST_WORD } from '../../rules/verdict.ts';
import type { OpenBoard } from '../../rules/view.ts';
import { DISCARDABLE, weighActions } from './weigh-actions.ts';
import { valueFragments, type FragmentValues } from './fragment-values.ts';

/** Chooses a move from a board as its own player sees it. */
export type WordBot = (
  board: OpenBoard,
  rules: HouseRules,
  strength: Strength,
  random: Random,
) => WordsMove;

export interface EverydayWords {
  has(word: string): boolean;
  words(): Iterable<string>;
}

interface Skill {
  /** The longest word that it thinks of. */
  longest: number;
  /** How many tiles of the hand it plans with, and how many of the preview. */
  hand: number;
  preview: number;
  /** By how many points it may misjudge a move. */
  noise: number;
}

const SKILLS: Record<Strength, Skill> = {
  easy: { longest: 4, hand: 2, preview: 1, noise: 5 },
  medium: { longest: 5, hand: 3, preview: 3, noise: 3 },
  hard: { longest: 7, hand: 10, preview: 4, noise: 0.02 },
};

const NOISE_STEPS = 1000;

/** A bot that knows the shorter everyday words, the more of them the stronger it is. */
export function createWordBot(everyday: EverydayWords, language: WordLanguage = 'en'): WordBot {
  const prepared = new Map<Strength, FragmentValues>();
  function valuesFor(strength: Strength): FragmentValues {
    const fits = ({ length }: string): boolean =>
      length >= SHORTEST_WORD && length <= SKILLS[strength].longest;
    const values =
      prepared.get(strength) ??
      valueFragments([...everyday.words()].filter(fits), tilesOf(language), language);
    prepared.set(strength, values);
    return values;
  }
  return botKnowing(valuesFor, (word) => everyday.has(word));
}

/** A bot that has learnt a list by heart, and plays decks that are made from it. */
export function createListBot(list: readonly string[], language: WordLanguage = 'en'): WordBot {
  const values = valueFragments(list, [...list.join('')], language);
  return botKnowing(
    () => values,
    (word) => values.words.has(word),
  );
}

/** It never takes a tile back, so every move brings the end of its board nearer. */
function botKnowing(
  valuesFor: (strength: Strength) => FragmentValues,
  knows: (word: string) => boolean,
): WordBot {
  return (board, { freeDiscard }, strength, random) => {
    const skill = SKILLS[strength];
    const values = valuesFor(strength);
    const word = wordAsSeen(board, values);
    // An everyday word that is longer than it would have thought of: luck, or a player's start.
    if (word !== board.word && board.verdict === 'scores' && knows(board.word))
      return moveOf('score');

    const upcoming = (board.upcoming ?? '').slice(0, skill.preview);
    // It looks through the whole hand before it gives up.
    const hand = board.deckCount === 0 ? board.hand : board.hand.slice(0, skill.hand);
    const weights = weighActions(
      { hand, word, upcoming, unseen: board.deckCount - upcoming.length, freeDiscard },
      values,
    );
    if (board.verdict === 'too-short' || board.verdict === 'stays') weights.delete('score');
    if (board.deckCount === 0 && Math.max(...weights.values()) <= 0) return moveOf('give-up');

    let choice: Action = 'give-up';
    let most = -Infinity;
    for (const [action, points] of weights) {
      const judged = points + (skill.noise * random.below(NOISE_STEPS)) / NOISE_STEPS;
      if (judged > most) [choice, most] = [action, judged];
    }
    return moveOf(choice);
  };
}

/** The word itself if the bot can make something of it, and otherwise junk. */
function wordAsSeen({ word, verdict }: OpenBoard, values: FragmentValues): string {
  if (word === '' || values.byFragment.has(word)) return word;
  return verdict === 'discards'
    ? DISCARDABLE
    : DISCARDABLE.slice(0, Math.min(word.length, SHORTEST_WORD - 1));
}
