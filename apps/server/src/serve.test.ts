import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { ServerInfo } from '@tumbletile/protocol';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { serve, type Settings } from './serve.ts';
import { freePort } from './testing/free-port.ts';
import { TestClients, scratchFolder, throwDice } from './testing/index.ts';

const scratch = scratchFolder();
afterAll(() => rmSync(scratch, { recursive: true }));

async function served(folder: string, settings: Partial<Settings> = {}) {
  const usual = {
    port: 0,
    host: '127.0.0.1',
    basePath: '',
    trustProxy: 0,
    limits: true,
    webRoot: scratch,
  };
  const service = await serve({ ...usual, data: join(scratch, folder), ...settings });
  const clients = new TestClients(`http://127.0.0.1:${service.port}`);
  onTestFinished(() => (clients.closeDevices(), service.close()));
  return { service, clients };
}

test('a port that is taken gets one sentence, and leaves the data folder free', async () => {
  const { service } = await served('first');
  await expect(served('second', { port: service.port })).rejects.toThrow(
    `Port ${service.port} is already in use`,
  );
  expect((await served('second')).service.urls).toEqual({
    local: expect.stringMatching(/^http:\/\/localhost:\d+\/$/),
    network: [],
  });
});

test('a log level that does not exist gets one sentence', async () => {
  vi.stubEnv('TUMBLETILE_LOG_LEVEL', 'loud');
  onTestFinished(() => void vi.unstubAllEnvs());
  await expect(served('loud')).rejects.toThrow('TUMBLETILE_LOG_LEVEL must be one of trace, debug,');
});

test('a host who opens localhost is given an address that a phone can reach', async () => {
  const { service, clients } = await served('network', { host: '0.0.0.0' });
  const { publicUrl } = (await (await fetch(`${clients.url}/api/server`)).json()) as ServerInfo;
  // A machine with no network has nothing better than loopback to offer.
  expect(`${publicUrl}/`).toBe(service.urls.network[0] ?? `${clients.url}/`);
});

test('metrics are on their own port, and on no other', async () => {
  const metricsPort = await freePort();
  const { clients } = await served('metrics', { metricsPort });
  const players = await clients.match('snakes', ['Ann', 'Bob']);
  await throwDice(players, 2);
  await players[1]!.send({ type: 'start' });

  const text = await (await fetch(`http://127.0.0.1:${metricsPort}/metrics`)).text();
  for (const line of [
    'rooms 1',
    'connections 2',
    'moves_total{game="snakes"} 2',
    'refusals_total{code="not-host"} 1',
    'command_seconds_count 6',
    'commit_seconds_count 5',
  ]) {
    expect(text).toContain(`\ntumbletile_${line}\n`);
  }
  expect(text).toContain('nodejs_eventloop_lag_p99_seconds');
  expect((await fetch(`${clients.url}/metrics`)).status).toBe(404);
});

test('closing answers the move in flight, and leaves clients free to come back', async () => {
  const { service, clients } = await served('closing');
  const [ann, bob] = await clients.match('snakes', ['Ann', 'Bob']);
  const reason = new Promise((resolve) => bob!.socket.once('disconnect', resolve));
  const answer = ann!.move({ type: 'roll' });
  // This is refused at once, so the move before it has arrived.
  await ann!.send(null);
  await service.close();
  expect([await answer, await reason]).toEqual([{ ok: true }, 'transport close']);
});
