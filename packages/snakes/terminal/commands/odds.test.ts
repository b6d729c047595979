import { jsonLines, start, startBuilt } from '@tumbletile/cli/testing';
import { expect, test } from 'vitest';
import { CLASSIC, winChances } from '../../rules/index.ts';

test('odds gives the known figures, in full precision as JSON', async () => {
  const { stdout } = await startBuilt(['odds', '--squares', '1,1', '--json']).ended;
  expect(jsonLines(stdout)).toEqual([
    { win: [expect.closeTo(0.506097169, 8), expect.closeTo(0.493902831, 8)] },
  ]);
  expect((await start(['odds', '--squares', '99,1']).ended).stdout).toBe(
    'Player 1 on square  99:  73.1148%\nPlayer 2 on square   1:  26.8852%\n',
  );
});

test('odds takes the house rules', async () => {
  const flags = ['--start-off-board', '--six-rolls-again', '--overshoot', 'stay'];
  const { stdout } = await start(['odds', '--squares', '0,96', '--json', ...flags]).ended;
  const win = winChances([0, 96], { startOffBoard: true, sixRollsAgain: true, overshoot: 'stay' });
  expect(jsonLines(stdout)).toEqual([{ win }]);
  expect(win).not.toEqual(winChances([0, 96], CLASSIC));
});

test('odds takes the short board, and no square beyond it', async () => {
  const { stdout } = await start(['odds', '--squares', '1,27', '--board', 'short', '--json']).ended;
  expect(jsonLines(stdout)).toEqual([{ win: winChances([1, 27], { ...CLASSIC, board: 'short' }) }]);
  const { stderr } = await start(['odds', '--squares', '1,31', '--board', 'short']).ended;
  expect(stderr).toContain('--squares has a square past 30');
});
