import { jsonLines, scratchFile, start } from '@tumbletile/cli/testing';
import { expect, test } from 'vitest';
import type { Solution } from '../solver/index.ts';

const listFlags = (): string[] => [
  '--dictionary',
  scratchFile('élève\nl’école\nof\nà côté\n'),
  '--exact-letters',
];

test.each([
  { deck: 'niño', language: 'es', words: ['NIÑO'], score: 11 },
  { deck: 'cheval', language: 'fr', words: ['CHEVAL'], score: 13 },
  { deck: 'à côtéof', language: null, words: ['À CÔTÉ', 'OF'], score: 13 },
])('words plays what solve finds in $deck', async ({ deck, language, ...expected }) => {
  const flags = language ? ['--language', language] : listFlags();
  const solved = await start(['solve', deck, '--json', ...flags]).ended;
  const solution = JSON.parse(solved.stdout) as Solution;
  expect(solution).toMatchObject({ score: expected.score, optimal: true });
  expect([...solution.words.join('')].sort()).toEqual([...expected.words.join('')].sort());
  const game = start(['words', '--json', '--deck', deck, ...flags]);
  const { stdout } = await game.finish(solution.actions.join('\n'));
  expect(jsonLines(stdout).at(-1)).toMatchObject({ score: expected.score, over: true });
});

test('a list in its own spelling makes the deck, which lies face up', async () => {
  const { stdout } = await start(['words', '--json', ...listFlags()]).finish('draw\n');
  const [{ hand, upcoming }] = jsonLines(stdout) as [{ hand: string; upcoming: string }];
  expect([...(hand + upcoming)].sort()).toEqual([..."ÉLÈVEL'ÉCOLEOFÀ CÔTÉ"].sort());
});

test.each([
  ['words --language de', 'one of en, es, fr'],
  ['words --exact-letters', 'needs a word list'],
  ['words --deck niño', 'the letters A to Z, and not "ñ"'],
  ['solve élève --language es', 'A to Z and Ñ, and not "é", "è"'],
])('%s fails with its cause', async (command, cause) => {
  const { status, stderr } = await start(command.split(' ')).ended;
  expect(status).toBe(1);
  expect(stderr).toContain(cause);
});
