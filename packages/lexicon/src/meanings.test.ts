import { readFileSync, statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadCommon } from './built-in.ts';
import { CRUDE_WORDS } from './data/crude.ts';
import { SLURS, wordsIn } from './exclusions.ts';
import { meaningsOf } from './meanings.ts';

test.each([
  { word: 'WHALE', first: /mammals/ },
  { word: 'DONKEY', first: /beast of burden/ },
  { word: 'CATS', first: /^cat: feline/ },
  { word: 'HOPING', first: /^hope: / },
  { word: 'HOPPED', first: /^hop: / },
  { word: 'HAPPIEST', first: /^happy: / },
  { word: 'KNIVES', first: /^knife: / },
  { word: 'MICE', first: /^mouse: / },
  { word: 'WENT', first: /^go: / },
  { word: 'OVERTOOK', first: /^overtake: / },
  { word: 'FIREMEN', first: /^fireman: / },
])('$word begins with $first', async ({ word, first }) => {
  expect((await meaningsOf(word))[0]).toMatch(first);
});

test('a word that is also a form of another has a meaning of each', async () => {
  expect((await meaningsOf('SAW')).join()).toMatch(/^see: .*tool/);
});

test.each([
  { word: 'SEED', other: 'see:' },
  { word: 'OFFER', other: 'off:' },
  { word: 'HOPED', other: 'hop:' },
])('$word is not taken for a form of $other', async ({ word, other }) => {
  expect((await meaningsOf(word)).join()).not.toContain(other);
});

test('words with a second, unfit sense keep only their plain ones', async () => {
  const words = wordsIn(`bang ball beaver cherry chick coke crack dish fairy frog fruit grass joint
    lay nuts pot queen score screw shaft snatch speed tart tool trick weed`);
  for (const word of words) {
    const meanings = await meaningsOf(word);
    expect(meanings, word).not.toEqual([]);
    expect(meanings.join(), word).not.toMatch(
      /sex|offensive|vulgar|obscen|slang|prostitut|marijuana|cocaine|drug|attractive|descent/,
    );
  }
});

test('a crude word or a slur has no meaning', async () => {
  for (const word of [...SLURS, ...wordsIn(CRUDE_WORDS)].filter((_, index) => index % 5 === 0))
    expect(await meaningsOf(word), word).toEqual([]);
});

test('nine in ten everyday words have a meaning', async () => {
  const sample = [...loadCommon().words()].filter((_, index) => index % 100 === 0);
  let defined = 0;
  for (const word of sample) if ((await meaningsOf(word)).length > 0) defined++;
  expect(defined / sample.length).toBeGreaterThan(0.9);
});

test('the meanings take under 5 MB, and have WordNet’s licence beside them', () => {
  const lists = new URL('../lists/', import.meta.url);
  expect(statSync(new URL('meanings-en.bin', lists)).size).toBeLessThan(5e6);
  expect(readFileSync(new URL('LICENSE-wordnet.txt', lists), 'utf8')).toContain(
    'WordNet 3.1 Copyright 2011 by Princeton University',
  );
});
