import fc from 'fast-check';
import { expect, test } from 'vitest';
import { buildLexicon, lexiconOfTiles } from './lexicon.ts';
import { packWords } from './pack-words.ts';
import { readLexicon } from './word-graph.ts';

const word = fc.stringMatching(/^[ABÑ]{1,6}$/);

test('both questions get the answers that a scan of the list would give', () => {
  fc.assert(
    fc.property(fc.array(word, { maxLength: 40 }), fc.array(word), (words, questions) => {
      const packed = readLexicon(packWords(words));
      expect(packed.hash).toBe(lexiconOfTiles(words).hash);
      for (const lexicon of [lexiconOfTiles(words), packed]) {
        expect([...lexicon.words()]).toEqual([...new Set(words)].sort());
        for (const asked of [...questions, ...words]) {
          expect(lexicon.has(asked)).toBe(words.includes(asked));
          expect(lexicon.canBecome(asked)).toBe(words.some((each) => each.includes(asked)));
        }
      }
    }),
  );
});

test('the hash depends on the set of words and nothing else', () => {
  const { hash } = buildLexicon(['CAT', 'DOG']);
  expect(buildLexicon(['dog', 'cat', 'DOG', '']).hash).toBe(hash);
  expect(buildLexicon(['CAT', 'DOGS']).hash).not.toBe(hash);
  expect(buildLexicon(['CATDOG']).hash).not.toBe(hash);
});

test('a question never runs from one word into the next', () => {
  const lexicon = buildLexicon(['CAT', 'DOG']);
  expect([lexicon.has('CAT\nDOG'), lexicon.canBecome('T\nD'), lexicon.canBecome('TD')]).toEqual([
    false,
    false,
    false,
  ]);
});
