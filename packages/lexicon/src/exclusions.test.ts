import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { loadAccepted, loadCommon } from './built-in.ts';
import { CRUDE_WORDS } from './data/crude.ts';
import { OBSCURE_WORDS } from './data/obscure.ts';
import { UNFIT_WORDS } from './data/unfit.ts';
import { isUnfit, withoutCrude, withoutUnfit, wordsIn } from './exclusions.ts';
import { firstEditionOf } from './first-edition.ts';
import { buildLexicon } from './lexicon.ts';

const accepted = loadAccepted();
const common = loadCommon();
const inClass = withoutCrude(accepted);
const earlier = firstEditionOf(accepted);

test.each([
  { words: 'whale assess pimply cockpit peer class', scores: true, inClass: true, offered: true },
  { words: 'wifi sudoku onesie zen livestream', scores: true, inClass: true, offered: false },
  { words: 'mes hes chiefer anythings', scores: true, inClass: true, offered: false },
  { words: 'fondle moron heroin suicide urine', scores: true, inClass: true, offered: false },
  { words: 'molest condom midget shit wanker', scores: true, inClass: false, offered: false },
  {
    words: 'blackamoor octoroon japs faggiest sheeny',
    scores: false,
    inClass: false,
    offered: false,
  },
])('$words: scores $scores, in a class $inClass, offered $offered', ({ words, ...expected }) => {
  for (const word of wordsIn(words)) {
    const found = {
      scores: accepted.has(word),
      inClass: inClass.has(word),
      offered: common.has(word),
    };
    expect(found, word).toEqual(expected);
  }
});

test('every everyday word is fit to offer, and scores in a class and in the first edition', () => {
  const stray = (word: string): boolean =>
    isUnfit(word) || !inClass.has(word) || !earlier.has(word);
  expect([...common.words()].filter(stray)).toEqual([]);
});

test('every excluded word is a real one, so none is misspelt', () => {
  const excluded = [CRUDE_WORDS, UNFIT_WORDS, OBSCURE_WORDS].flatMap(wordsIn);
  expect(excluded.filter((word) => !accepted.has(word))).toEqual([]);
});

test('in a class, letters that lead only to a crude word do not stay', () => {
  expect(['FUC', 'FUCK', 'ASS', 'COCK'].filter(inClass.canBecome)).toEqual(['FUC', 'ASS', 'COCK']);
});

test('a dictionary of the host’s own is screened too, and keeps its hash if nothing goes', () => {
  const own = buildLexicon(['whale', 'moron', 'shit']);
  expect([...withoutCrude(own).words()]).toEqual(['MORON', 'WHALE']);
  expect([...withoutUnfit(own).words()]).toEqual(['WHALE']);
  expect(withoutCrude(own).hash).not.toBe(own.hash);
  const clean = buildLexicon(['whale']);
  expect(withoutCrude(clean).hash).toBe(clean.hash);
});

test('the first edition has exactly the words that its hash stands for', () => {
  const words = [...earlier.words()];
  expect(
    createHash('sha256')
      .update(`${words.join('\n')}\n`)
      .digest('hex'),
  ).toBe(earlier.hash);
  expect([earlier.size, words.length]).toEqual([276_424, 276_424]);
  expect(['WIFI', 'OCTOROON'].filter(earlier.has)).toEqual(['OCTOROON']);
  expect(['SUDOK', 'OCTOROO'].filter(earlier.canBecome)).toEqual(['OCTOROO']);
});

// Live matches and replays name these hashes. To change either list, first keep this edition.
test('the words that score have not changed', () => {
  expect([accepted.hash, inClass.hash]).toEqual([
    '97996cc1e05d551d3871568cb1afe753c7d817dfc8bbfafe2fc79e509e43b446',
    '2e0ef5425eb76589fee149a45d87219a26e1f3f7f7d414128818fca334cf8788',
  ]);
});
