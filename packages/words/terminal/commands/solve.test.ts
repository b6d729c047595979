import { jsonLines, scratchFile, start, startBuilt } from '@tumbletile/cli/testing';
import { expect, test } from 'vitest';
import type { Solution } from '../../solver/index.ts';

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
