import fc from 'fast-check';
import { expect, test } from 'vitest';
import { textOfFile } from './file.ts';
import { readWordList } from './reading.ts';

const SIGNS = [
  ...[
    '\n',
    '\n',
    '\n\n',
    ',',
    ', ',
    ';',
    '\t',
    '|',
    ' ',
    '   ',
    '"',
    ': ',
    ' - ',
    '/',
    '(',
    ')',
    '.',
  ],
  ...['1. ', '2 ', '• ', '# ', '---', '____', '[', ']', '=== ', ' ===', ' and ', 'Word', 'Meaning'],
  ...['Week 3', 'Total', 'Name', ' the '],
];
const sign = fc.constantFrom(...SIGNS);
const columns = fc.option(fc.array(fc.integer({ min: 1, max: 3 })), { nil: undefined });

test('every word of the text is taken, or left out with a reason', () => {
  const piece = fc.oneof(sign, sign, fc.stringMatching(/^[A-H]?[a-h]{3,6}$/));
  const row = fc.array(fc.array(piece, { maxLength: 3 }), { maxLength: 4 });
  const table = fc
    .tuple(fc.array(row), fc.constantFrom(',', '\t', ' '))
    .map(([rows, between]) =>
      rows.map((cells) => cells.map((cell) => cell.join('')).join(between)).join('\n'),
    );
  const jumble = fc.array(piece, { maxLength: 60, size: 'max' }).map((pieces) => pieces.join(''));
  fc.assert(
    fc.property(fc.oneof(table, jumble), columns, (text, chosen) => {
      const { words, skipped, leftOut } = readWordList(text, 30, { columns: chosen });
      const shown = [
        ...words,
        ...skipped.map(({ entry }) => entry),
        ...leftOut.map((each) => each.text),
      ];
      const all = shown.join(' ').toUpperCase();
      const written = text.toUpperCase().match(/[A-Z]{3,}/g) ?? [];
      expect(written.filter((word) => !all.includes(word))).toEqual([]);
    }),
  );
});

test('whatever the text, nothing is thrown, and the words are distinct and can be spelt', () => {
  const pieces = fc.array(fc.oneof(sign, fc.string({ unit: 'binary' })), { maxLength: 40 });
  fc.assert(
    fc.property(
      fc.oneof(
        pieces.map((each) => each.join('')),
        fc.json(),
      ),
      (text) => {
        const { words } = readWordList(text);
        expect([...new Set(words)].filter((word) => /^[A-Z]{3,98}$/.test(word))).toEqual(words);
      },
    ),
  );
});

test('whatever the bytes, a file gives text or a cause', async () => {
  const start = fc.constantFrom('', 'PK\x03\x04', '\xff\xfe', '\xfe\xff', '\xef\xbb\xbf');
  await fc.assert(
    fc.asyncProperty(start, fc.uint8Array({ maxLength: 200 }), async (mark, rest) => {
      const read = await textOfFile(Buffer.concat([Buffer.from(mark, 'latin1'), rest]));
      expect(typeof read === 'string' ? read : read.cause).toBeTypeOf('string');
    }),
  );
});

test('a clean list loses no word, even one that could be a title or a header', () => {
  const labels = ['word', 'words', 'spellings', 'number', 'vocabulary', 'week'];
  const word = fc.oneof(
    fc.constantFrom(...labels, 'list', 'total'),
    fc.stringMatching(/^[a-z]{3,9}$/),
  );
  const cased = fc.constantFrom<(word: string) => string>(
    (each) => each,
    (each) => each.toUpperCase(),
    (each) => each.charAt(0).toUpperCase() + each.slice(1),
  );
  fc.assert(
    fc.property(
      fc.uniqueArray(word, { minLength: 1, maxLength: 20 }),
      cased,
      fc.constantFrom(', ', ';', '\t'),
      fc.integer({ min: 1, max: 5 }),
      (words, toCase, separator, perLine) => {
        // "word, number" above one word or none is a spreadsheet's header.
        const top = words.slice(0, perLine);
        fc.pre(
          words.length > perLine + 1 ||
            top.length < 2 ||
            !top.every((each) => labels.includes(each)),
        );
        const text = words
          .map((each, index) => toCase(each) + ((index + 1) % perLine ? separator : '\n'))
          .join('');
        expect(readWordList(text).words).toEqual(words.map((each) => each.toUpperCase()));
      },
    ),
  );
});

// Work that grew with the square of such a text would outlast the test's time limit many times over.
test('a long text of one repeated pattern is read', () => {
  const pattern = fc.array(fc.oneof(sign, fc.constantFrom('a', 'A', 'é')), {
    minLength: 1,
    maxLength: 3,
  });
  fc.assert(
    fc.property(pattern, (parts) => {
      const unit = parts.join('');
      const text = `whale\notter\n${unit.repeat(200_000 / unit.length)}!`;
      const { words, leftOut } = readWordList(text);
      expect([...words, ...leftOut.map((piece) => piece.text.toUpperCase())]).toContain('OTTER');
    }),
    { numRuns: 10 },
  );
});
