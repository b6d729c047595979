import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { TestClients, throwDice } from '@tumbletile/server/testing';
import { scratchFolder } from '@tumbletile/store/testing';
import type { Environment } from '@tumbletile/terminal';
import { expect, onTestFinished, test } from 'vitest';
import { start, startBuilt, type Running } from './testing/run-command.ts';
import { scratchFile } from './testing/scratch-file.ts';
import { serverForTest } from './testing/server.ts';

async function serving(
  flags: string[],
  env: Environment,
): Promise<{ service: Running; clients: TestClients }> {
  const service = startBuilt(['serve', '--host', '127.0.0.1', ...flags], { PORT: '0', ...env });
  await service.says('Games are kept');
  const clients = new TestClients(/On this computer +(\S+)\//.exec(service.stdout)![1]!);
  onTestFinished(() => clients.closeDevices());
  return { service, clients };
}

test("serve gives the page, keeps games in the user's data folder, and stops on SIGTERM", async () => {
  const home = scratchFolder();
  const { service, clients } = await serving([], { HOME: home, TUMBLETILE_BASE_PATH: 'games' });
  expect(clients.url).toMatch(/:\d+\/games$/);
  expect(await (await fetch(`${clients.url}/`)).text()).toContain('<base href="/games/"');
  await clients.match('snakes', ['Ada', 'Ben']);

  const folder = /Games are kept +in (.*)/.exec(service.stdout)![1]!;
  expect(folder).toMatch(new RegExp(`^${home}/.*tumbletile$`));
  expect(existsSync(join(folder, 'tumbletile.db'))).toBe(true);
  service.signal('SIGTERM');
  expect(await service.ended).toMatchObject({ status: 0, stderr: '' });
});

test('a backup of a running server can be served, and play goes on from it', async () => {
  const data = scratchFolder();
  const { service, clients } = await serving(
    ['--data', data, '--dictionary', scratchFile('cat\nr2d2\n')],
    {},
  );
  const devices = await clients.match('snakes', ['Ada', 'Ben']);
  await throwDice(devices, 6);
  const copy = join(scratchFolder(), 'tumbletile.db');
  expect(await startBuilt(['backup', copy], { TUMBLETILE_DATA: data }).ended).toMatchObject({
    status: 0,
    stderr: '',
  });
  service.signal('SIGINT');
  expect(await service.ended).toMatchObject({ status: 0, stderr: expect.stringContaining('r2d2') });

  const restored = await serverForTest({ data: dirname(copy) });
  const again = await Promise.all(devices.map(({ code, token }) => restored.connect(code, token)));
  expect(again[0]!.events).toEqual(devices[0]!.events);
  await throwDice(again, 1);
  expect(again[0]!.events.length).toBeGreaterThan(devices[0]!.events.length);
});

test('the bundled server finds its worker and its word lists, so a word bot plays', async () => {
  const { service, clients } = await serving(['--data', scratchFolder()], {});
  const [ada] = await clients.lobby('words', ['Ada']);
  await ada!.must({ type: 'add-bot' });
  await ada!.must({ type: 'start' });
  await ada!.until(({ room }) => (room.moves[1] ?? 0) > 0);
  service.signal('SIGTERM');
  expect(await service.ended).toMatchObject({ status: 0, stderr: '' });
  expect(service.stdout).not.toMatch(/"level":[456]0/);
});

test('a port that is taken gets one sentence', async () => {
  const { port } = new URL((await serverForTest()).url);
  const { status, stderr } = await startBuilt([
    'serve',
    '--host',
    '127.0.0.1',
    '--port',
    port,
    '--data',
    scratchFolder(),
  ]).ended;
  expect(status).toBe(1);
  expect(stderr).toMatch(new RegExp(`^.*${port}.*\\.\n$`));
});

test('so does a backup of a folder with no games', async () => {
  const data = scratchFolder();
  const { status, stderr } = await start(['backup', join(data, 'copy.db'), '--data', data]).ended;
  expect(status).toBe(1);
  expect(stderr).toMatch(new RegExp(`^.*${data}.*\\.\n$`));
});
