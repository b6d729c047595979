import { mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { keptLog, ManualClock, scratchFolder } from '../testing/index.ts';
import { serverForTest } from '../testing/server-for-test.ts';
import { backUpToday, startBackups } from './backups.ts';

const HOUR = 60 * 60 * 1000;
const scratch = scratchFolder();
afterAll(() => rmSync(scratch, { recursive: true }));

function planFor(name: string) {
  const plan = { data: join(scratch, name), folder: join(scratch, `${name}-copies`), keep: 2 };
  mkdirSync(plan.folder);
  return plan;
}

test('there is one copy for a day, the oldest goes, and other files are left alone', async () => {
  const plan = planFor('days');
  const { server } = await serverForTest({ data: plan.data });
  writeFileSync(join(plan.folder, 'mine.db'), '');
  expect((await server.services.store.survey.usage()).backedUpAt).toBeNull();

  const made = [];
  for (const time of ['06-15T01:00', '06-15T23:00', '06-16T00:30', '09-01T12:00'])
    made.push(await backUpToday(plan, Date.parse(`2030-${time}Z`)));
  expect(made.map(Boolean)).toEqual([true, false, true, true]);
  expect(readdirSync(plan.folder).sort()).toEqual([
    'mine.db',
    'tumbletile-2030-06-16.db',
    'tumbletile-2030-09-01.db',
  ]);
  expect(statSync(made[3]!).mode & 0o077).toBe(0);
  expect((await server.services.store.survey.usage()).backedUpAt).not.toBeNull();
});

test('a copy that fails is logged, deletes nothing, and is tried again in an hour', async () => {
  const plan = { ...planFor('late'), keep: 1 };
  writeFileSync(join(plan.folder, 'tumbletile-2030-06-01.db'), '');
  const [clock, { logger, lines }] = [new ManualClock(), keptLog()];
  const stop = startBackups(plan, clock, logger);
  await expect
    .poll(() => lines[0]?.msg)
    .toMatch(/^The backup failed\. There is no Tumbletile data/);
  expect(readdirSync(plan.folder)).toEqual(['tumbletile-2030-06-01.db']);

  await serverForTest({ data: plan.data });
  clock.advance(HOUR);
  await stop();
  expect(readdirSync(plan.folder)).toEqual(['tumbletile-2030-06-15.db']);
});
