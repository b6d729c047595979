import { parse } from '@tumbletile/protocol';
import { expect, test } from 'vitest';
import { entriesSchema, listIn } from './schema.ts';

const listSchema = entriesSchema.transform((entries, context) => listIn(entries, {}, context));

const many = (count: number): string[] =>
  Array.from({ length: count }, (_, index) =>
    String(1000 + index).replace(/\d/g, (digit) => 'ABCDEFGHIJ'.charAt(+digit)),
  );

test('accents fold and repeats go', () => {
  expect(parse(listSchema, [' café ', 'Whale', 'CAFE'])).toEqual(['CAFE', 'WHALE']);
  expect(parse(listSchema, [...many(500), ...many(5)])).toHaveLength(500);
});

test('a long run of accents folds in one pass', () => {
  const marks = '\u0301'.repeat(2 ** 18) + '\u0316'.repeat(2 ** 18);
  expect(parse(listSchema, [`cafe${marks}`])).toEqual(['CAFE']);
});

test.each([
  [many(501), 'This list has 501 words, and 500 is the most that a list can have.'],
  [[], 'A list needs at least one word.'],
  [['whale', 'ice cream'], `The list's entry "ice cream" is more than one word.`],
  [['ox'], `The list's entry "ox" has fewer than 3 letters.`],
  [['whale', 7], 'A list is an array of words.'],
  ['whale', 'A list is an array of words.'],
])('refusal %#', (list, message) => {
  expect(parse(listSchema, list)).toMatchObject({ code: 'bad-request', message });
});
