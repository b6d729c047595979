import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { dirname, join } from 'node:path';
import { NO_RATE_LIMITS } from '@tumbletile/server-kit';
import { startRelay, type Device } from '@tumbletile/server/testing';
import { scratchFolder } from '@tumbletile/store/testing';
import { expect, onTestFinished, test } from 'vitest';
import { start, startBuilt, type Running } from '../testing/run-command.ts';
import { serverForTest } from '../testing/server.ts';
import { printable } from './printable.ts';

/** Seat 1 wins the order, and then the match in seven throws. */
const QUICK_WIN = [6, 1, 3, 1, 6, 1, 6, 2, 2, 1, 6, 1, 6, 1, 4];
const ROLL = { type: 'roll' };

function joining(server: string, code: string, flags: string[], config = scratchFolder()): Running {
  return start(['join', code, '--server', server, ...flags], { TUMBLETILE_CONFIG: config });
}

function keepToken(config: string, server: string, token: string): string {
  const file = join(config, 'guests', encodeURIComponent(server));
  mkdirSync(dirname(file));
  writeFileSync(file, token);
  return file;
}

async function rollToTheEnd(device: Device): Promise<void> {
  for (;;) {
    await device.until(
      ({ room, seat }) => room.phase === 'finished' || room.waitingOn.includes(seat),
    );
    if (device.room.phase === 'finished') return;
    await device.must(device.moveCommand(ROLL));
  }
}

test('a player who is turned away for now is told why, and let in when there is space', async () => {
  const server = await serverForTest({ limits: { ...NO_RATE_LIMITS, connectionsPerRoom: 1 } });
  const [ada] = await server.lobby('snakes', ['Ada']);
  const ben = joining(server.url, ada!.code, ['--name', 'Ben']);
  await ben.says('This room has as many connections as it can take. Trying again…');
  ada!.close();
  await ben.says('Ben (you)');
  expect((await ben.type('quit\n').ended).status).toBe(0);
});

test('a pipe follows a link under a base path, and plays to the end', async () => {
  const server = await serverForTest({ dice: QUICK_WIN, basePath: '/games' });
  const [ada] = await server.lobby('snakes', ['Ada']);
  const ben = startBuilt(['join', `${server.url}/r/${ada!.code}`], {
    TUMBLETILE_CONFIG: scratchFolder(),
  });
  await ben.type(`Ben\n${'\n'.repeat(5000)}`).says('At the table: Ada (host), Ben (you).');
  await ada!.must({ type: 'start' });
  await rollToTheEnd(ada!);

  const { status, stdout, stderr } = await ben.ended;
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(stdout).toContain('Ben throws a 1 for the order.\nThe order of play is Ada, Ben.\n');
  expect(stdout).toMatch(/Ada wins the game!\nThanks for playing/);
  expect(ada!.room.moves).toEqual([8, 7]);
});

test('running it again returns to the seat, with the match so far', async () => {
  const server = await serverForTest({ dice: QUICK_WIN });
  const [ada] = await server.lobby('snakes', ['Ada']);
  const config = scratchFolder();
  const first = joining(server.url, ada!.code, ['--name', 'Ben'], config);
  await first.says('Ben (you)');
  await ada!.must({ type: 'start' });
  await ada!.must(ada!.moveCommand(ROLL));
  await first.says('Ben, press Enter');
  first.signal('SIGINT');
  expect(await first.ended).toMatchObject({
    status: 130,
    stdout: expect.stringMatching(/Goodbye!\n$/),
  });

  const { status, stdout } = await joining(server.url, ada!.code.toLowerCase(), [], config).finish(
    '\n',
  );
  expect(status).toBe(0);
  expect(stdout).toContain('You are back in your seat, as Ben.');
  expect(stdout).toMatch(/Ada throws a 6 for the order\.\n.*Ben throws a 1 for the order\./s);
  const [file] = readdirSync(join(config, 'guests'));
  expect(statSync(join(config, 'guests', file!)).mode & 0o077).toBe(0);
});

test('a host adds a bot, starts, and later asks for a rematch', async () => {
  const server = await serverForTest({ dice: QUICK_WIN, botPace: 1 });
  const config = scratchFolder();
  const { api, token } = await server.guest();
  keepToken(config, server.url, token);
  const { code } = await api.createRoom('snakes');
  const watcher = await server.connect(code);

  const match = await joining(server.url, code, ['--name', 'Ada'], config).type(
    `bot\nstart\n${'\n'.repeat(8)}`,
  ).ended;
  expect(match.stdout).toContain('Ada wins the game!');
  await joining(server.url, code, [], config).finish('rematch\n\n');
  await watcher.until(({ room }) => room.match === 2 && room.moves[0] === 1);
  expect(watcher.room.phase).toBe('playing');
});

test("a race is played by the terminal's moves, and tells nothing of a rival's letters", async () => {
  const server = await serverForTest({ deck: 'CATZ' });
  const [ada] = await server.lobby('words', ['Ada'], { tiles: 10 });
  const ben = joining(server.url, ada!.code, ['--name', 'Ben']);
  await ben.type(`score\nfly\n${'draw\nend\n'.repeat(3)}score\ngive-up\n`).says('Ben (you)');
  await ada!.must({ type: 'start' });
  await ada!.must(ada!.moveCommand({ type: 'draw' }));
  await ben.says('You stopped with 5 points.');
  await ada!.must(ada!.moveCommand({ type: 'give-up' }));

  const { stdout } = await ben.ended;
  expect(stdout).toContain('A word needs three tiles or more.\n');
  expect(stdout).toContain('That is not one of the choices.\n');
  expect(stdout).toContain('Deck 7, hand -, word CAT, score 0\nYou scored CAT for 5 points.\n');
  expect(stdout).toContain('The match is over.\n1. Ben: 5 points\n2. Ada: 0 points\n');
  expect(stdout).not.toContain('Ada drew');
});

test('after a dropped link, every event has been told once', async () => {
  const server = await serverForTest({ dice: QUICK_WIN });
  const relay = await startRelay(server.url);
  onTestFinished(() => relay.close());
  const [ada] = await server.lobby('snakes', ['Ada']);
  const ben = joining(relay.url, ada!.code, ['--name', 'Ben']);
  await ben.type('\n\n').says('Ben (you)');
  await ada!.must({ type: 'start' });
  const rolling = rollToTheEnd(ada!);
  await ben.says('Ada throws a 6 and moves to square 20.');
  relay.cut();
  await ben.says('Reconnecting…');
  ben.type('\n'.repeat(5));
  await rolling;
  expect((await ben.ended).stdout.match(/ throws a /g)).toHaveLength(QUICK_WIN.length);
});

test('with no seat to be had, it says why and watches', async () => {
  const server = await serverForTest();
  const [ada] = await server.match('snakes', ['Ada', 'Ben']);
  const watcher = joining(server.url, ada!.code, ['--name', 'Cy']);
  await watcher.says('You are watching.');
  await ada!.must(ada!.moveCommand(ROLL));
  await watcher.says(/Ada throws a \d for the order/);
  expect(await watcher.finish()).toMatchObject({ status: 0 });
});

test('a pipe chats and quits without waiting for a turn, and a watcher speaks by name', async () => {
  const server = await serverForTest();
  const [ada] = await server.match('snakes', ['Ada', 'Ben']);
  const cy = joining(server.url, ada!.code, ['--name', 'Cy']);
  await cy.type('say Good luck, Zoë!\n').says('Cy: Good luck, Zoë!\n');
  await ada!.must({ type: 'settings', chat: false });
  await cy.type('say Hello?\n').says('Chat is off in this room.\n');
  expect(await cy.type('quit\n').ended).toMatchObject({ status: 0, stderr: '' });
});

test('a pipe whose board is over can call time on a race', async () => {
  const server = await serverForTest();
  const [ada] = await server.lobby('words', ['Ada']);
  const ben = joining(server.url, ada!.code, ['--name', 'Ben']);
  await ben.type('give-up\nlast-call\n').says('Ben (you)');
  await ada!.must({ type: 'start' });
  await expect.poll(() => ada!.room.clock?.kind).toBe('last-call');
});

test('an unknown room gets a sentence', async () => {
  const { url } = await serverForTest();
  expect(await joining(url, 'K7M2PX', []).finish()).toEqual({
    status: 1,
    stdout: '',
    stderr: `There is no room K7M2PX at ${url}.\n`,
  });
});

test.each([
  { status: 200, body: '<html>' },
  { status: 502, body: '{"error":"Bad gateway"}' },
  { status: 404, body: 'null' },
])('a server that answers $status $body is not Tumbletile', async ({ status, body }) => {
  const other = createServer((_, response) => response.writeHead(status).end(body));
  onTestFinished(() => other.close().closeAllConnections());
  await once(other.listen(0, '127.0.0.1'), 'listening');
  const elsewhere = `http://127.0.0.1:${(other.address() as AddressInfo).port}`;
  expect(await joining(elsewhere, 'K7M2PX', []).finish()).toMatchObject({
    status: 1,
    stderr: `No Tumbletile server answered at ${elsewhere}.\n`,
  });
});

test('a token that the server has forgotten is replaced', async () => {
  const server = await serverForTest();
  const config = scratchFolder();
  const file = keepToken(config, server.url, 'forgotten');
  const { stdout } = await joining(
    server.url,
    (await server.host('words')).code,
    ['--name', 'Ada'],
    config,
  ).finish();
  expect(stdout).toContain('Ada (you)');
  expect(readFileSync(file, 'utf8')).not.toContain('forgotten');
});

test('nothing that a server sends can steer the terminal', () => {
  const sent = { seats: [{ name: '\x1b[2JAda\u202e\x9b' }], events: [{ word: 'A\r\nB' }], seq: 3 };
  expect(printable(sent)).toEqual({
    seats: [{ name: '[2JAda' }],
    events: [{ word: 'AB' }],
    seq: 3,
  });
});
