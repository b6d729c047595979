import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { openSqlite } from '@tumbletile/store';
import { scratchFolder } from '@tumbletile/store/testing';
import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { serverForTest } from './testing/server-for-test.ts';

const DAY = 24 * 60 * 60 * 1000;

/** While this is low, the system refuses this process's writes to files, as a full disk would. */
function limitFileSize(bytes: number | 'unlimited'): void {
  execFileSync('prlimit', [`--pid=${process.pid}`, `--fsize=${bytes}:`]);
}

async function serverWithList() {
  const data = scratchFolder();
  const { server, clock } = await serverForTest({ data, logger: pino({ level: 'silent' }) });
  const { api } = await server.guest();
  const { id } = await api.request<{ id: string }>('POST', '/api/lists', { words: ['CAT'] });
  const readAll = () =>
    Promise.all(['me', 'lists', `lists/${id}`].map((path) => api.request('GET', `/api/${path}`)));
  return { server, clock, readAll, walSize: () => statSync(join(data, 'tumbletile.db-wal')).size };
}

test('a hundred reads of a saved list write nothing', async () => {
  const { readAll, walSize } = await serverWithList();
  const before = walSize();
  for (let read = 0; read < 100; read++) await readAll();
  expect(walSize()).toBe(before);
});

test.runIf(process.platform === 'linux')(
  'on a full disk the server reads, refuses moves and is not ready, and then it resumes',
  async () => {
    const { server, clock, readAll, walSize } = await serverWithList();
    const [ann] = await server.lobby('snakes', ['Ann', 'Bo']);
    const status = async (path: string) => (await fetch(server.url + path)).status;
    const before = await readAll();

    onTestFinished(() => limitFileSize('unlimited'));
    limitFileSize(walSize());
    // A sweep is now due, and so is the record of each use.
    clock.advance(2 * DAY);
    expect(await readAll()).toEqual(before);
    expect(await status(`/api/rooms/${ann!.code}`)).toBe(200);
    expect(await ann!.send({ type: 'start' })).toMatchObject({ code: 'unavailable' });
    expect([await status('/healthz'), await status('/readyz')]).toEqual([200, 503]);
    expect(await status('/readyz')).toBe(503);

    limitFileSize('unlimited');
    expect(await status('/readyz')).toBe(200);
    await ann!.must({ type: 'start' });
  },
);

test.runIf(process.platform === 'linux')(
  'a first start on a full disk can be tried again',
  async () => {
    const data = scratchFolder();
    onTestFinished(() => limitFileSize('unlimited'));
    limitFileSize(0);
    await expect(openSqlite(data)).rejects.toThrow(/^Cannot keep data in .* full\.$/);
    limitFileSize('unlimited');
    await (await openSqlite(data)).close();
  },
);
