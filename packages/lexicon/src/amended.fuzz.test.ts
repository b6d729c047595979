import fc from 'fast-check';
import { expect, test } from 'vitest';
import { amended } from './amended.ts';
import { buildLexicon } from './lexicon.ts';

const word = fc.stringMatching(/^[ABZ]{1,6}$/);
const fate = fc.constantFrom('kept', 'added', 'removed');

test('an amended dictionary answers as one built from its words would', () => {
  const entries = fc.uniqueArray(fc.tuple(word, fate), { selector: ([each]) => each });
  fc.assert(
    fc.property(entries, fc.array(word), (words, questions) => {
      const those = (...fates: string[]): string[] =>
        words.filter(([, each]) => fates.includes(each)).map(([each]) => each);
      const difference = { hash: '', added: those('added'), removed: those('removed') };
      const lexicon = amended(buildLexicon(those('kept', 'removed')), difference);
      const built = buildLexicon(those('kept', 'added'));
      expect([lexicon.size, ...lexicon.words()]).toEqual([built.size, ...built.words()]);
      const parts = words.flatMap(([each]) => [each, each.slice(1, 4), each.slice(0, 2)]);
      for (const asked of [...questions, ...parts].filter(Boolean)) {
        expect(lexicon.has(asked)).toBe(built.has(asked));
        expect(lexicon.canBecome(asked)).toBe(built.canBecome(asked));
      }
    }),
  );
});
