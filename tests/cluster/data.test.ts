import { execFile } from 'node:child_process';
import { copyFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { throwDice, type Device } from '@tumbletile/server/testing';
import { expect, onTestFinished, test } from 'vitest';
import { startNode, TUMBLETILE, type ServerNode } from './stack/node.ts';
import { startPostgres } from './stack/postgres.ts';
import { createScratch } from './stack/scratch.ts';
import { clientsAt, matchBetween } from './clients.ts';

const run = promisify(execFile);

function tumbletile(...args: string[]): Promise<unknown> {
  return run(process.execPath, [TUMBLETILE, ...args], { env: {} });
}

function folder(): string {
  const { path, remove } = createScratch('data');
  onTestFinished(remove);
  return path;
}

async function serve(...flags: string[]): Promise<ServerNode> {
  const node = await startNode({ flags: ['--no-limits', ...flags] });
  onTestFinished(async () => void (await node.stop()));
  return node;
}

async function halfPlayed(node: ServerNode): Promise<Device[]> {
  const devices = await matchBetween([node, node], 'snakes');
  await throwDice(devices, 6);
  return devices;
}

/** The same guests find the match as they last saw it, and finish it. */
async function expectToPlayOn(before: Device[], nodes: ServerNode[]): Promise<void> {
  const after = await Promise.all(
    before.map(({ code, token }, index) =>
      clientsAt(nodes[index % nodes.length]!).connect(code, token),
    ),
  );
  const seen = ({ room, events }: Device): unknown => ({ room, events });
  expect(after.map(seen)).toEqual(before.map(seen));
  await throwDice(after);
  expect(after[0]?.room.phase).toBe('finished');
}

test('a match begun on SQLite is moved to PostgreSQL, and finished across two nodes', async () => {
  const data = folder();
  const postgres = await startPostgres();
  onTestFinished(() => postgres.close());
  const laptop = await serve('--data', data);
  const devices = await halfPlayed(laptop);

  const move = ['move-to-postgres', '--data', data, '--database-url', postgres.url];
  await expect(tumbletile(...move)).rejects.toMatchObject({
    stderr: expect.stringContaining('Another Tumbletile server'),
  });
  await laptop.stop('SIGTERM');
  await tumbletile(...move);
  await expectToPlayOn(
    devices,
    await Promise.all([1, 2].map(() => serve('--database-url', postgres.url))),
  );
});

test('a backup of a running server is restored, and the match plays on from there', async () => {
  const [data, elsewhere] = [folder(), folder()];
  const devices = await halfPlayed(await serve('--data', data));
  await tumbletile('backup', join(elsewhere, 'monday.db'), '--data', data);

  const restored = join(elsewhere, 'restored');
  mkdirSync(restored);
  copyFileSync(join(elsewhere, 'monday.db'), join(restored, 'tumbletile.db'));
  await expectToPlayOn(devices, [await serve('--data', restored)]);
});

test('a server that cannot write acknowledges nothing, says why, and recovers when it can', async () => {
  const data = folder();
  const node = await serve('--data', data);
  const devices = await halfPlayed(node);
  // A limit on the size of its files stands in for a full disk, which only root could arrange.
  const limitFiles = (bytes: string): Promise<unknown> =>
    run('prlimit', [`--pid=${node.pid}`, `--fsize=${bytes}:`]);

  await limitFiles('0');
  const mover = devices.find(({ room, seat }) => room.waitingOn.includes(seat));
  expect(await mover?.move({ type: 'roll' })).toMatchObject({ ok: false, code: 'unavailable' });
  await expect(clientsAt(node).guest()).rejects.toMatchObject({ code: 'unavailable' });
  await expect.poll(() => node.output).toMatch(/Cannot keep data in .*full\./);

  await limitFiles('unlimited');
  await throwDice(devices, 1);
  expect(mover?.room.moves.reduce((sum, count) => sum + count)).toBe(7);
  await node.stop('SIGKILL');
  await expectToPlayOn(devices, [await serve('--data', data)]);
});

test('a second server on one folder says in a sentence why it will not start', async () => {
  const data = folder();
  await serve('--data', data);
  await expect(
    tumbletile('serve', '--host', '127.0.0.1', '--port', '0', '--data', data),
  ).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^[^\n]*Another Tumbletile server is using [^\n]*\.\n$/),
  });
});
