import { CLASSIC, winChances } from '@tumbletile/snakes/rules';
import type { Solution } from '@tumbletile/words/solver';
import { expect, test } from 'vitest';
import { jsonLines, start, startBuilt } from './testing/command.ts';
import { scratchFile } from './testing/scratch.ts';

async function solved(...args: string[]): Promise<Solution> {
  return JSON.parse((await start(['solve', '--json', ...args]).ended).stdout) as Solution;
}

test('the moves that solve gives reach its score in words', async () => {
  const deck = 'tacelahwgod';
  const { stdout } = await startBuilt(['solve', deck, '--json']).ended;
  const { score, optimal, actions } = JSON.parse(stdout) as Solution;
  expect({ score, optimal }).toEqual({ score: 21, optimal: true });
  const played = await start(['words', '--json', '--deck', deck]).finish(actions.join('\n'));
  expect(jsonLines(played.stdout).at(-1)).toMatchObject({ score });
});

test('--common and --dictionary narrow the words, alone and together', async () => {
  const own = ['--dictionary', scratchFile('zax\ncat\n')];
  expect((await solved('ZAX')).words).toEqual(['ZAX']);
  expect((await solved('ZAX', '--common')).words).toEqual([]);
  expect((await solved('ZAXCATDOG', ...own)).words.sort()).toEqual(['CAT', 'ZAX']);
  expect((await solved('ZAXCATDOG', '--common', ...own)).words).toEqual(['CAT']);
});

test('solve says whether its play is proven', async () => {
  const { stdout } = await start(['solve', 'WHALE', '--dictionary', scratchFile('whale')]).ended;
  expect(stdout).toMatch(
    /^11 points of the deck's 11\. No play scores more\.\nWords: WHALE \(11\)\n/,
  );
});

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
