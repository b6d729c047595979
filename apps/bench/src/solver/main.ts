// Solves random decks and holds the results to their targets. `--scale 5` solves five times as many,
// and `--language es` plays Spanish.
import { parseArgs } from 'node:util';
import { sample, seededRandom } from '@tumbletile/engine';
import { loadAccepted, loadCommon } from '@tumbletile/lexicon';
import { isRefusal } from '@tumbletile/protocol';
import { CLASSIC, judgeBy, startBoard, tilesOf, valueOf } from '@tumbletile/words/rules';
import { playLine, solve, vocabularyOf, type Vocabulary } from '@tumbletile/words/solver';
import { languageIn } from '../language.ts';
import { median } from '../statistics.ts';

interface Figures {
  decks: number;
  provenPercent: number;
  valuePercent: number;
  medianMs: number;
}

const { values } = parseArgs({
  options: { scale: { type: 'string', default: '1' }, language: { type: 'string' } },
});
const language = languageIn(values);
const accepted = loadAccepted(language);
const judge = judgeBy(accepted);
const round = (figure: number): number => Number(figure.toFixed(2));

/** Processor time, so that a busy machine gives much the same figures as a quiet one. */
function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function measure(vocabulary: Vocabulary, tiles: number, count: number, budgetMs: number): Figures {
  const random = seededRandom(2026);
  const runs = Array.from({ length: Math.ceil(count * Number(values.scale)) }, () => {
    const deck = sample(tilesOf(language), tiles, random).join('');
    const start = cpuMs();
    const { score, optimal, actions } = solve(deck, vocabulary, () => cpuMs() - start >= budgetMs);
    const ms = cpuMs() - start;
    const board = playLine(startBoard(deck), actions, { ...CLASSIC, language }, judge);
    if (isRefusal(board) || board.score !== score)
      throw new Error(`The line for ${deck} does not replay.`);
    return { ms, optimal, score, total: valueOf(deck, language) };
  });
  const sum = (field: 'optimal' | 'score' | 'total'): number =>
    runs.reduce((sum, run) => sum + Number(run[field]), 0);
  return {
    decks: runs.length,
    provenPercent: round((100 * sum('optimal')) / runs.length),
    valuePercent: round((100 * sum('score')) / sum('total')),
    medianMs: round(median(runs.map(({ ms }) => ms))),
  };
}

const full = measure(vocabularyOf(accepted, accepted, language), 30, 1000, 1000);
const everyday = measure(vocabularyOf(loadCommon(language), accepted, language), 30, 400, 1000);
const long = measure(vocabularyOf(accepted, accepted, language), 98, 60, 3000);
const peakMb = Math.round(process.resourceUsage().maxRSS / 1024);
console.table({
  '30 tiles, any words, 1 s': full,
  '30 tiles, everyday words, 1 s': everyday,
  '98 tiles, any words, 3 s': long,
});
console.log(`Peak memory: ${peakMb} MB`);

const english = {
  '99.5% proven with any words': full.provenPercent >= 99.5,
  '97% proven with everyday words': everyday.provenPercent >= 97,
  'a median under 10 ms with any words': full.medianMs < 10,
  'a median under 10 ms with everyday words': everyday.medianMs < 10,
  "99% of a 98-tile deck's value": long.valuePercent >= 99,
  'under 300 MB': peakMb < 300,
};
const others = {
  '95% proven with any words': full.provenPercent >= 95,
  '95% proven with everyday words': everyday.provenPercent >= 95,
  'under 300 MB': peakMb < 300,
};
const targets = language === 'en' ? english : others;
for (const [target, met] of Object.entries(targets))
  console.log(`${met ? 'met   ' : 'MISSED'} ${target}`);
if (Object.values(targets).includes(false)) process.exitCode = 1;
