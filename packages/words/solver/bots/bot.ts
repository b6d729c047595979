import type { Random } from '@tumbletile/engine';
import type { Strength } from '@tumbletile/protocol';
import { moveOf, type Action, type WordsMove } from '../../rules/moves.ts';
import type { HouseRules } from '../../rules/options.ts';
import { SHORTEST_WORD } from '../../rules/verdict.ts';
import type { OpenBoard } from '../../rules/view.ts';
import { DISCARDABLE, weighActions } from './plan.ts';
import { prospectsOf, type Prospects } from './prospects.ts';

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
  blur: number;
}

const SKILLS: Record<Strength, Skill> = {
  easy: { longest: 4, hand: 2, preview: 1, blur: 5 },
  medium: { longest: 5, hand: 3, preview: 3, blur: 3 },
  hard: { longest: 7, hand: 10, preview: 4, blur: 0.02 },
};

const BLUR_STEPS = 1000;

/** It never takes a tile back, so every move brings the end of its board nearer. */
export function createWordBot(everyday: EverydayWords): WordBot {
  const prepared = new Map<Strength, Prospects>();
  function prospectsFor(strength: Strength): Prospects {
    const fits = ({ length }: string): boolean =>
      length >= SHORTEST_WORD && length <= SKILLS[strength].longest;
    const prospects = prepared.get(strength) ?? prospectsOf([...everyday.words()].filter(fits));
    prepared.set(strength, prospects);
    return prospects;
  }

  return (board, { freeDiscard }, strength, random) => {
    const skill = SKILLS[strength];
    const prospects = prospectsFor(strength);
    const word = wordAsSeen(board, prospects);
    // An everyday word that is longer than it would have thought of: luck, or a player's start.
    if (word !== board.word && board.verdict === 'scores' && everyday.has(board.word))
      return moveOf('score');

    const upcoming = (board.upcoming ?? '').slice(0, skill.preview);
    // It looks through the whole hand before it gives up.
    const hand = board.deckCount === 0 ? board.hand : board.hand.slice(0, skill.hand);
    const weights = weighActions(
      { hand, word, upcoming, unseen: board.deckCount - upcoming.length, freeDiscard },
      prospects,
    );
    if (board.verdict === 'too-short' || board.verdict === 'stays') weights.delete('score');
    if (board.deckCount === 0 && Math.max(...weights.values()) <= 0) return moveOf('give-up');

    let choice: Action = 'give-up';
    let most = -Infinity;
    for (const [action, points] of weights) {
      const felt = points + (skill.blur * random.below(BLUR_STEPS)) / BLUR_STEPS;
      if (felt > most) [choice, most] = [action, felt];
    }
    return moveOf(choice);
  };
}

/** The word itself if the bot can make something of it, and otherwise junk. */
function wordAsSeen({ word, verdict }: OpenBoard, prospects: Prospects): string {
  if (word === '' || prospects.byFragment.has(word)) return word;
  return verdict === 'discards'
    ? DISCARDABLE
    : DISCARDABLE.slice(0, Math.min(word.length, SHORTEST_WORD - 1));
}
