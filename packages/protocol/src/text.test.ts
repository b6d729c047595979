import { expect, test } from 'vitest';
import { cleanChat, cleanName, distinctName, graphemes } from './text.ts';

const FAMILY = '👨‍👩‍👧';

test.each(['Zoë', '李明', 'محمد', FAMILY, '<b>Sam</b>', 'é'.repeat(20), FAMILY.repeat(11), '❤️'])(
  'the name %s is kept whole',
  (name) => {
    expect(cleanName(name)).toBe(name);
  },
);

test.each([
  { typed: '  Sam\n', stored: 'Sam' },
  { typed: 'Zoe\u0308', stored: 'Zoë' },
  { typed: '\u001b[31mSam\u0007\u009b', stored: '[31mSam' },
  { typed: '\u202eSam\u2066\u200f', stored: 'Sam' },
  { typed: 'Sam\ud800', stored: 'Sam' },
])('$stored is stored trimmed, composed and without controls', ({ typed, stored }) => {
  expect(cleanName(typed)).toBe(stored);
});

test.each(['', '   ', '\u200b\u200d', '\u3164', '\u2800', '\u0301', '\ufe0f', '\u202e'])(
  'the name %j has nothing visible',
  (name) => {
    expect(cleanName(name)).toMatchObject({
      code: 'bad-request',
      message: expect.stringContaining('visible'),
    });
  },
);

test.each(['a'.repeat(21), FAMILY.repeat(12), `a${'\u0363'.repeat(100)}`])(
  'name %# is over 20 graphemes or 200 bytes',
  (name) => {
    expect(cleanName(name)).toMatchObject({
      code: 'bad-request',
      message: expect.stringContaining('too long'),
    });
  },
);

test('a long run of marks is refused without being composed', () => {
  const marks = '\u0301'.repeat(2 ** 18) + '\u0316'.repeat(2 ** 18);
  expect(cleanName(`a${marks}`)).toMatchObject({ message: expect.stringContaining('too long') });
});

test('a chat message has 200 graphemes at most', () => {
  expect(cleanChat('a'.repeat(200))).toHaveLength(200);
  expect(cleanChat('a'.repeat(201))).toMatchObject({ code: 'bad-request' });
});

test.each([
  { name: 'Sam', taken: ['Ann'], shown: 'Sam' },
  { name: 'Sam', taken: ['SAM', 'Sam 2'], shown: 'Sam 3' },
  { name: 'Sam', taken: ['S\u200bam'], shown: 'Sam 2' },
])('$name beside $taken is $shown', ({ name, taken, shown }) => {
  expect(distinctName(name, taken)).toBe(shown);
});

test.each(['a'.repeat(20), FAMILY.repeat(11), `${FAMILY.repeat(11)}aa`, `a${'\u0363'.repeat(99)}`])(
  'name %# is still a legal name when it is told apart',
  (name) => {
    const second = distinctName(name, [name]);
    expect(cleanName(second)).toBe(second);
    expect(graphemes(second).at(-1)).toBe('2');
  },
);
