// Times the turning points of dailies that bots have played, each in a worker that is started for
// it, as on a quiet server. It runs the last build. `--dailies 20` takes fewer than the usual 100.
import { parseArgs } from 'node:util';
import { makePuzzle } from '@tumbletile/daily/rules';
import { seededRandom } from '@tumbletile/engine';
import { loadAccepted, loadCommon } from '@tumbletile/lexicon';
import { isRefusal } from '@tumbletile/protocol';
import {
  judgeBy,
  RELAXED,
  startBoard,
  valueOf,
  type Action,
  type OpenBoard,
  type WordLanguage,
  type WordsMove,
} from '@tumbletile/words/rules';
import type { Tasks } from '@tumbletile/words/server/tasks.ts';
import { Thread } from '@tumbletile/words/server/thread.ts';
import { createWordBot, playLine, playOut, vocabularyOf } from '@tumbletile/words/solver';
import { solitaire } from '@tumbletile/words/solver/review/testing.ts';
import { median, quantile } from '../statistics.ts';

const TARGET = { ms: 2000, share: 0.95 };
const WORKER = new URL('../../../../dist/cli/word-worker.js', import.meta.url);

const { values } = parseArgs({
  options: {
    dailies: { type: 'string', default: '100' },
    language: { type: 'string', default: 'en' },
  },
});
const language = values.language as WordLanguage;
const rules = { ...RELAXED, language };
const [common, accepted] = [loadCommon(language), loadAccepted(language)];
const [everyday, judge] = [vocabularyOf(common, accepted, language), judgeBy(accepted)];
const bot = createWordBot(common, language);
const random = seededRandom(2026);

type Player = (board: OpenBoard) => WordsMove;

const PLAYERS: Player[] = [
  (board) => bot(board, rules, 'easy', random),
  (board) => bot(board, rules, 'medium', random),
  (board) => bot(board, rules, 'hard', random),
  // A beginner draws too much, and a full hand is the hardest to value.
  (board) =>
    board.deckCount > 0 && random.below(4) === 0
      ? { type: 'draw' }
      : bot(board, rules, 'easy', random),
];

function play(player: Player): ReturnType<typeof solitaire> & { deck: string } {
  const { deck } = makePuzzle(everyday, bot, random);
  const actions: Action[] = [];
  playOut(startBoard(deck), rules, judge, (board) => {
    const move = player(board);
    actions.push(move.type === 'place' ? move.at : move.type);
    return move;
  });
  return { deck, ...solitaire(deck, actions, rules, judge) };
}

const runs = [];
for (let day = 0; day < Number(values.dailies); day++) {
  const { deck, boards, ...replay } = play(PLAYERS[day % PLAYERS.length] as Player);
  const thread = new Thread<Tasks>({
    script: WORKER,
    workerData: { ownWords: null },
    limits: { guest: 1, address: 1, total: 1 },
    idleMs: 10_000,
  });
  const [start, cpuStart] = [performance.now(), process.cpuUsage()];
  const question = { replay: JSON.stringify(replay), seat: 0 };
  const points = await thread.run('turningPoints', question, { guest: '', address: '' });
  const [ms, { user, system }] = [performance.now() - start, process.cpuUsage(cpuStart)];
  await thread.close();
  if (isRefusal(points)) throw new Error(points.message);

  for (const { move, line, reach } of points) {
    const board = line && playLine(boards[move] ?? startBoard(deck), line.actions, rules, judge);
    if (board && (isRefusal(board) || board.score !== reach))
      throw new Error(`The line for move ${move} of ${deck} does not give its points.`);
  }
  const missed = valueOf(deck, language) - (boards.at(-1)?.score ?? 0);
  runs.push({ ms, cpuMs: (user + system) / 1000, missed, points });
}

const sum = (figures: number[]): number => figures.reduce((total, figure) => total + figure, 0);
const percent = (part: number, whole: number): string => `${Math.round((100 * part) / whole)}%`;
const spread = (ms: number[]): string =>
  [median(ms), quantile(ms, TARGET.share), Math.max(...ms)].map(Math.round).join(' / ');
const inTime = runs.filter(({ ms }) => ms <= TARGET.ms).length;
const imperfect = runs.filter(({ missed }) => missed > 0);
const named = runs.flatMap(({ points }) => points);
console.table({
  'Ready within 2 s': percent(inTime, runs.length),
  'Time, median / 95th percentile / most, ms': spread(runs.map(({ ms }) => ms)),
  'Processor time, the same': spread(runs.map(({ cpuMs }) => cpuMs)),
  'Imperfect games with a turning point': percent(
    imperfect.filter(({ points }) => points.length > 0).length,
    imperfect.length,
  ),
  'Missed points that they account for': percent(
    sum(named.map(({ lost }) => lost)),
    sum(runs.map(({ missed }) => missed)),
  ),
  Slips: percent(named.filter(({ kind }) => kind === 'slip').length, named.length),
  'Shown in everyday words': percent(named.filter(({ everyday }) => everyday).length, named.length),
});
if (inTime < TARGET.share * runs.length) process.exitCode = 1;
