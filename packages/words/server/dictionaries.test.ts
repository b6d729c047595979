import { buildLexicon } from '@tumbletile/lexicon';
import { expect, test } from 'vitest';
import { everydayIn } from './dictionaries.ts';

const common = buildLexicon(['CAT', 'DOG', 'PAIN', 'WHALE']);

test.each([
  { kind: 'a larger English list', words: 'CAT DOG QAT TAJ ZAX ZEK', everyday: 'CAT DOG' },
  { kind: 'a short English list', words: 'CAT ZAX', everyday: 'CAT' },
  { kind: 'a French list', words: 'CHAT CHIEN PAIN VIN', everyday: 'CHAT CHIEN PAIN VIN' },
])('the everyday words of $kind are $everyday', ({ words, everyday }) => {
  expect([...everydayIn(buildLexicon(words.split(' ')), common).words()].join(' ')).toBe(everyday);
});
