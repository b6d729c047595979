// What a language costs a server that already plays English: the memory kept by the main thread and by
// the workers, whose tasks run here so that they can be weighed, and the longest pause of a move.
import { setImmediate } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { sample, seededRandom } from '@tumbletile/engine';
import { builtInLexicons } from '@tumbletile/lexicon';
import { STRENGTHS } from '@tumbletile/protocol';
import { judgeBy, RELAXED, startBoard, tilesOf, type WordLanguage } from '@tumbletile/words/rules';
import { dictionariesOf } from '@tumbletile/words/server/dictionaries.ts';
import { createTasks } from '@tumbletile/words/server/tasks.ts';
import { playOut, positionOf } from '@tumbletile/words/solver';
import { languageIn } from '../language.ts';

const MOST_MB = 25;
const QUESTIONS = 50_000;
const DECKS = 20;

const chosen = languageIn(parseArgs({ options: { language: { type: 'string' } } }).values);
const [dictionaryFor] = dictionariesOf(builtInLexicons()).editions;
const [solver, bots] = [createTasks(builtInLexicons()), createTasks(builtInLexicons())];
const random = seededRandom(2026);
const tilesIn = (language: WordLanguage, count: number): string =>
  sample(tilesOf(language), count, random).join('');
let longestMs = 0;

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

const PARTS = {
  'main thread'(language: WordLanguage): void {
    longestMs = 0;
    for (let asked = 0; asked < QUESTIONS; asked++) {
      const word = tilesIn(language, 3 + random.below(4));
      const start = cpuMs();
      judgeBy(dictionaryFor({ language, classroom: asked % 2 === 1 }))(word);
      longestMs = Math.max(longestMs, cpuMs() - start);
    }
  },
  'bots’ worker'(language: WordLanguage): void {
    const options = { ...RELAXED, tiles: 30, language };
    const judge = judgeBy(dictionaryFor(options));
    for (const strength of STRENGTHS)
      playOut(startBoard(tilesIn(language, 30)), options, judge, (board) =>
        bots.bot({ board, options, strength }),
      );
  },
  'solver’s worker'(language: WordLanguage): void {
    const options = { ...RELAXED, tiles: 30, language };
    for (let deck = 0; deck < DECKS; deck++) {
      const position = positionOf(startBoard(tilesIn(language, 30)), options);
      solver.hint({ position, options, fingerprint: null });
    }
  },
};

async function megabytesInUse(): Promise<number> {
  // Array buffers are freed a turn after the collection that finds them.
  for (let pass = 0; pass < 3; pass++) await setImmediate(gc?.());
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}

// The solver would drop its English cache, and so hide the size of the new one.
PARTS['main thread']('en');
PARTS['bots’ worker']('en');
let total = 0;
for (const [name, use] of Object.entries(PARTS)) {
  const before = await megabytesInUse();
  use(chosen);
  const added = (await megabytesInUse()) - before;
  total += added;
  console.log(`${name}: ${added.toFixed(1)} MB`);
}
console.log(`In all: ${total.toFixed(1)} MB of ${MOST_MB}`);
console.log(`The longest verdict, loading included: ${longestMs.toFixed(1)} ms of processor time`);
if (total > MOST_MB) process.exitCode = 1;
