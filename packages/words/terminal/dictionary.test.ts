import { scratchFile, start } from '@tumbletile/cli/testing';
import { expect, test } from 'vitest';

const TWO_COLUMNS = 'whale,baleine\notter,loutre\n';

test('the command goes on with its best reading, names its doubt, and takes a flag', async () => {
  const solve = ['solve', 'LOUTRE', '--dictionary', scratchFile(TWO_COLUMNS)];
  const guessed = await start(solve).ended;
  expect(guessed.stdout).toContain('LOUTRE');
  expect(guessed.stderr).toMatch(/column 2 \("baleine"\).*--columns/);
  const settled = await start([...solve, '--columns', '1']).ended;
  expect(settled).toMatchObject({ status: 0, stderr: '' });
  expect(settled.stdout).not.toContain('LOUTRE');
});

test.each([
  ['words --columns 3', 'has no column "3"'],
  ['serve --port 0 --columns 3', 'has no column "3"'],
  ['words --skip-lines 1-2', 'has no usable word'],
  ['words --take-lines 2-1', 'numbers of lines'],
])('%s fails with its cause', async (command, cause) => {
  const { status, stderr } = await start([
    ...command.split(' '),
    '--dictionary',
    scratchFile(TWO_COLUMNS),
  ]).ended;
  expect(status).not.toBe(0);
  expect(stderr).toContain(cause);
});
