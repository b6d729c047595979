import { sample, type Random } from '@tumbletile/engine';
import { judgeBy, RELAXED, startBoard, tilesOf, valueOf } from '@tumbletile/words/rules';
import {
  playOut,
  solve,
  type Solution,
  type Vocabulary,
  type WordBot,
} from '@tumbletile/words/solver';

/** A daily's deck, and a line that clears it with everyday words under the Classic rules. */
export type Puzzle = Solution & { deck: string };

export const DAILY_TILES = 30;
/** The share of a deck's value that the middle bot must average under the Relaxed rules. */
const FAIR_SHARE = 0.75;

const BOT_GAMES = 8;
/** A deck is dropped as soon as the bot is this many decks' worth behind that average. */
const MOST_BEHIND = 0.2;
/** Most decks that can be cleared are solved within this many checks, so the rest are skipped. */
const SOLVER_CHECKS = 30;

/** Shuffles until a deck can be cleared and an ordinary player can do well on it. */
export function makePuzzle(everyday: Vocabulary, bot: WordBot, random: Random): Puzzle {
  const { language } = everyday;
  for (;;) {
    const deck = sample(tilesOf(language), DAILY_TILES, random).join('');
    let checks = 0;
    const solution = solve(deck, everyday, () => ++checks >= SOLVER_CHECKS);
    if (solution.score === valueOf(deck, language) && isFair(deck, everyday, bot, random))
      return { ...solution, deck };
  }
}

function isFair(
  deck: string,
  { accepted, language }: Vocabulary,
  bot: WordBot,
  random: Random,
): boolean {
  const judge = judgeBy(accepted.dictionary);
  const rules = { ...RELAXED, language };
  let lead = 0;
  for (let game = 0; game < BOT_GAMES && lead > -MOST_BEHIND; game++) {
    const { score } = playOut(startBoard(deck), rules, judge, (board) =>
      bot(board, rules, 'medium', random),
    );
    lead += score / valueOf(deck, language) - FAIR_SHARE;
  }
  return lead >= 0;
}
