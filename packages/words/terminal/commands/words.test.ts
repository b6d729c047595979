import vectors from '../../fixtures/words.json';
import { describe, expect, test } from 'vitest';
import { jsonLines, scratchFile, start, startBuilt } from '@tumbletile/cli/testing';

const spell = (word: string): string => 'draw\nend\n'.repeat(word.length);

async function expectCase(
  { dictionary, deck, steps }: (typeof vectors.cases)[number],
  run = start,
): Promise<void> {
  const game = run([
    'words',
    '--json',
    '--deck',
    deck,
    '--dictionary',
    scratchFile(dictionary.join('\n')),
  ]);
  const { status, stdout } = await game.finish(steps.map(({ action }) => `${action}\n`).join(''));
  expect(status).toBe(0);
  expect(jsonLines(stdout)).toEqual(steps.map(({ action, ...board }) => board));
}

describe('the vectors', () => {
  test.each(vectors.cases)('$name', (vector) => expectCase(vector));
  test.each(vectors.cases.slice(0, 3))('$name, by the built command', (vector) =>
    expectCase(vector, startBuilt),
  );
});

test('each line is answered before the next is given, even one that is no move', async () => {
  const game = startBuilt(['words', '--json', '--deck', 'pawn']);
  await game.type('DRAW\r\n').says('"hand":"P"');
  const { stdout, stderr } = await game.finish(`\nconstructor\nend\n${spell('AWN')}score\ndraw`);
  expect(jsonLines(stdout)).toHaveLength(11);
  expect(jsonLines(stdout).at(-1)).toEqual({
    hand: '',
    word: '',
    score: 9,
    deckCount: 0,
    over: true,
  });
  expect(stderr).toMatch(/^That is not a move/);
});

test.each([
  { flags: [], moves: 'draw end take-back discard', board: { hand: '', word: 'W' } },
  { flags: ['--take-back'], moves: 'draw end take-back', board: { hand: 'W', word: '' } },
  { flags: ['--free-discard'], moves: 'draw end discard', board: { hand: '', word: '' } },
  { flags: ['--preview', '2'], moves: 'draw', board: { upcoming: 'HA' } },
  { flags: ['--relaxed'], moves: 'draw end take-back', board: { hand: 'W', upcoming: 'HAL' } },
])('with $flags, "$moves" leaves $board', async ({ flags, moves, board }) => {
  const { stdout } = await start(['words', '--json', '--deck', 'WHALE', ...flags]).finish(
    moves.replaceAll(' ', '\n'),
  );
  expect(jsonLines(stdout).at(-1)).toMatchObject(board);
});

test.each([
  { flags: [], left: 29 },
  { flags: ['--tiles', '98'], left: 97 },
])('$flags shuffles a deck that has $left left after a draw', async ({ flags, left }) => {
  const { stdout } = await start(['words', '--json', ...flags]).finish('draw\n');
  expect(jsonLines(stdout)).toMatchObject([{ deckCount: left }]);
});

test('in a pipe, a game is plain lines that end with the words made', async () => {
  const { status, stdout } = await start(['words', '--deck', 'WHALES']).type(
    `score\n${spell('WHALE')}score\ngive-up\n`,
  ).ended;
  expect(status).toBe(0);
  expect(stdout).toContain('A word needs three tiles or more.\n');
  expect(stdout).toContain(
    'Deck 1, hand -, word WHALE, score 0\nYou scored WHALE for 11 points.\n',
  );
  expect(stdout).toContain("Words made: WHALE.\nThat is 11 of the deck's 12: Genius!\nThanks");
  expect(stdout).not.toContain('\x1b');
});

test('--dictionary replaces the built-in list, and what it skips is noted on standard error', async () => {
  const file = scratchFile(Buffer.from('\ufeffCafé\r\nzorp\r\nr2d2\r\n', 'utf16le'));
  const game = start(['words', '--json', '--deck', 'CAFECAT', '--dictionary', file]);
  const { stdout, stderr } = await game.finish(`${spell('CAFE')}score\n${spell('CAT')}score\n`);
  expect(jsonLines(stdout).at(-1)).toMatchObject({ score: 9, over: true });
  expect(stderr).toContain('r2d2');
});
