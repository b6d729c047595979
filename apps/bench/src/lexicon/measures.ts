import { setImmediate } from 'node:timers/promises';
import { sample, seededRandom } from '@tumbletile/engine';
import { loadAccepted, loadDictionaryFile } from '@tumbletile/lexicon';
import { TILES } from '@tumbletile/words/rules';

export type Measures = Record<
  'words' | 'load ms' | 'peak MB' | 'kept MB' | 'has µs' | 'canBecome µs',
  number
>;

const QUESTIONS = 100_000;
const rounded = (value: number): number => Number(value.toFixed(1));

async function bytesInUse(): Promise<number> {
  // Array buffers are freed a turn after the collection that finds them.
  for (let pass = 0; pass < 3; pass++) await setImmediate(gc?.());
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

const [file] = process.argv.slice(2);
const before = {
  bytes: await bytesInUse(),
  peak: process.memoryUsage.rss(),
  at: performance.now(),
};
const lexicon = file ? (await loadDictionaryFile(file)).lexicon : loadAccepted();
const loadMs = performance.now() - before.at;
const peak = process.resourceUsage().maxRSS * 1024 - before.peak;
const kept = (await bytesInUse()) - before.bytes;

// Half are words from all through the list, and half are tiles at random.
const random = seededRandom(1);
const questions = [...lexicon.words()]
  .filter(() => random.below(lexicon.size) < QUESTIONS / 2)
  .flatMap((word) => [word, sample(TILES, 3 + random.below(5), random).join('')]);

function microseconds(ask: (letters: string) => boolean): number {
  const start = performance.now();
  if (questions.filter(ask).length < questions.length / 2)
    throw new Error('A word of the list was not found.');
  return rounded(((performance.now() - start) * 1000) / questions.length);
}

const measures: Measures = {
  words: lexicon.size,
  'load ms': rounded(loadMs),
  'peak MB': rounded(peak / 1e6),
  'kept MB': rounded(kept / 1e6),
  'has µs': microseconds(lexicon.has),
  'canBecome µs': microseconds(lexicon.canBecome),
};
console.log(JSON.stringify(measures));
