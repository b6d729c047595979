import { start } from '@tumbletile/cli/testing';
import { expect, test } from 'vitest';
import { CLASSIC } from '../rules/index.ts';
import { drawBoard } from './draw-board.ts';

test('the terminal plays the short board to its end', async () => {
  const flags = ['--names', 'Ada,Ben', '--auto', '--board', 'short', '--dice', '6,1,5,1,4,1,2'];
  const { stdout } = await start(['snakes', ...flags]).ended;
  expect(stdout).toContain('House rules: the short board, of 30 squares.');
  expect(stdout).toContain('A ladder! Ada climbs from 21 to 28.');
  expect(stdout).toContain('Ada throws a 2 and moves to square 30.\nAda wins the game!');
});

test('it is drawn in five rows of six', () => {
  const lines = drawBoard(
    [],
    { ...CLASSIC, board: 'short' },
    { columns: 40, rows: 24 },
    (text) => text,
  );
  expect(lines.map((line) => line.trim().replace(/ +/g, ' '))).toEqual([
    '25 26 27 28 29↓ 30',
    '24↓ 23 22 21↑ 20 19↓',
    '13 14↓ 15↑ 16 17 18',
    '12 11 10 9↑ 8 7',
    '1 2 3↑ 4 5 6↑',
  ]);
});
