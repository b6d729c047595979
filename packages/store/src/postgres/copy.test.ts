import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { connectForTest, scratchDatabase, SERVER_URL } from '../testing/postgres.ts';
import { openForTest, scratchFolder } from '../testing/sqlite.ts';
import { match, NOW, write } from '../testing/samples.ts';

const COPIER = fileURLToPath(new URL('../testing/copier.ts', import.meta.url));

test.runIf(SERVER_URL)('100 replays of 1 MB are copied within a heap of 64 MB', async () => {
  const folder = scratchFolder();
  const source = await openForTest(folder);
  const replay = '"move",'.repeat(150_000);
  await source.rooms.create('A', '', [], NOW);
  for (let seq = 1; seq <= 100; seq++)
    await source.rooms.commit([write('A', seq, { finished: [match(`${seq}`, { replay })] })]);
  await source.close();

  const url = await scratchDatabase();
  const node = ['--import=tsx', '--max-old-space-size=64', COPIER, folder, url];
  const { stdout } = await promisify(execFile)(process.execPath, node);
  expect(JSON.parse(stdout)).toMatchObject({ replays: 100 });
  const { replays } = await connectForTest(url);
  expect(await replays.ids('A')).toHaveLength(100);
  expect((await replays.get('100'))?.replay === replay).toBe(true);
});
