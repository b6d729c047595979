// Lets each strength of word bot play the same random decks, under both usual sets of rules.
// `--language es` plays Spanish.
import { parseArgs } from 'node:util';
import { sample, seededRandom } from '@tumbletile/engine';
import { loadAccepted, loadCommon } from '@tumbletile/lexicon';
import { STRENGTHS, type Strength } from '@tumbletile/protocol';
import {
  CLASSIC,
  judgeBy,
  RELAXED,
  startBoard,
  tilesOf,
  valueOf,
  type HouseRules,
} from '@tumbletile/words/rules';
import { createWordBot, playOut } from '@tumbletile/words/solver';
import { languageIn } from '../language.ts';
import { quantile } from '../statistics.ts';

const DECKS = 200;
/** A lead is clear if it is this many standard errors. */
const CLEAR = 3;

const language = languageIn(parseArgs({ options: { language: { type: 'string' } } }).values);
const random = seededRandom(2026);
const decks = Array.from({ length: DECKS }, () => sample(tilesOf(language), 30, random).join(''));
const judge = judgeBy(loadAccepted(language));
const bot = createWordBot(loadCommon(language), language);
const mean = (figures: readonly number[]): number =>
  figures.reduce((sum, figure) => sum + figure, 0) / figures.length;

function play(rules: HouseRules, strength: Strength): { scores: number[]; times: number[] } {
  const times: number[] = [];
  const boards = decks.map((deck) =>
    playOut(startBoard(deck), rules, judge, (board) => {
      const start = performance.now();
      const move = bot(board, rules, strength, random);
      times.push(performance.now() - start);
      return move;
    }),
  );
  return { scores: boards.map(({ score }) => score), times };
}

function leadOver(below: readonly number[], scores: readonly number[]): string {
  const leads = scores.map((score, deck) => score - (below[deck] ?? 0));
  const lead = mean(leads);
  const error = Math.sqrt(mean(leads.map((each) => (each - lead) ** 2)) / (DECKS - 1));
  if (lead < CLEAR * error) process.exitCode = 1;
  return `${lead.toFixed(1)} ± ${error.toFixed(1)}${lead < CLEAR * error ? ' NOT CLEAR' : ''}`;
}

const rows: Record<string, object> = {};
for (const [name, rules] of Object.entries({ Classic: CLASSIC, Relaxed: RELAXED })) {
  let below: number[] | null = null;
  for (const strength of STRENGTHS) {
    const { scores, times } = play({ ...rules, language }, strength);
    rows[`${name}, ${strength}`] = {
      'mean score': mean(scores).toFixed(1),
      'of value': `${((100 * mean(scores)) / mean(decks.map((deck) => valueOf(deck, language)))).toFixed(0)}%`,
      'lead on the one below': below ? leadOver(below, scores) : '',
      'mean ms': mean(times).toFixed(2),
      'p99 ms': quantile(times, 0.99).toFixed(2),
    };
    below = scores;
  }
}
console.table(rows);
