import { allCaughtUp, throwDice } from '@tumbletile/server/testing';
import { createPool } from '@tumbletile/store';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { startStack, type Stack } from './stack/stack.ts';
import { clientFor, clientsAt, matchBetween } from './clients.ts';

const DRAW = { type: 'draw' };

let stack: Stack;
beforeAll(async () => {
  stack = await startStack({ flags: ['--trust-proxy', '--no-limits'] });
});
afterAll(() => stack.close());

function statuses(path: string): Promise<number[]> {
  return Promise.all(stack.nodes.map(async ({ url }) => (await fetch(url + path)).status));
}

async function database(): ReturnType<typeof createPool> {
  const pool = await createPool(stack.postgres.url, 2);
  onTestFinished(() => pool.end());
  return pool;
}

test('while PostgreSQL is down commands get unavailable, and afterwards play resumes by itself', async () => {
  const [one, other] = stack.nodes;
  const [ann, bob] = await matchBetween(stack.nodes, 'words');
  const client = await clientFor(bob, other);
  await stack.postgres.server.stop('SIGQUIT');

  expect(await ann.move(DRAW)).toMatchObject({ ok: false, code: 'unavailable' });
  expect(await statuses('/readyz')).toEqual([503, 503]);
  expect(await statuses('/healthz')).toEqual([200, 200]);
  await expect(clientsAt(one).guest()).rejects.toMatchObject({ code: 'unavailable' });
  await expect(clientsAt(one).connect(ann.code, ann.token)).rejects.toMatchObject({
    data: { code: 'unavailable' },
  });
  const held = client.move(1, DRAW);

  await stack.postgres.server.start();
  expect(await held).toEqual({ ok: true });
  await ann.until(({ room }) => room.moves[1] === 1);
  expect(ann.room.moves).toEqual([0, 1]);
  expect(await statuses('/readyz')).toEqual([200, 200]);
  expect(one.output + other.output).not.toContain(new URL(stack.postgres.url).password);
});

test('nodes whose link drops miss no move, and hear each other again, time after time', async () => {
  const pool = await database();
  const [ann, bob] = await matchBetween(stack.nodes, 'snakes');
  const listeners = "from pg_stat_activity where query like 'LISTEN%'";
  for (const round of ['once', 'twice']) {
    await expect.poll(async () => (await pool.query(`select ${listeners}`)).rowCount).toBe(2);
    await pool.query(`select pg_terminate_backend(pid, 2000) ${listeners}`);
    await throwDice([ann, bob], 1);
    await expect
      .poll(async () => {
        await bob.must({ type: 'chat', text: round });
        return ann.talk.at(-1);
      })
      .toMatchObject({ text: round });
  }
  expect(bob.events).toEqual(ann.events);
});

test('players who meet on two nodes while the link is down come to see each other', async () => {
  const pool = await database();
  const listeners = "from pg_stat_activity where query like 'LISTEN%'";
  await expect.poll(async () => (await pool.query(`select ${listeners}`)).rowCount).toBe(2);
  await pool.query(`select pg_terminate_backend(pid) ${listeners}`);
  for (const device of await matchBetween(stack.nodes, 'snakes'))
    await device.until(({ presence }) => presence.away.length === 0);
});

test('SIGTERM answers the move that is being stored, and then exits', async () => {
  const [one] = stack.nodes;
  const [ann, bob] = await matchBetween(stack.nodes, 'words');
  const pool = await database();
  const obstacle = await pool.connect();
  await obstacle.query('begin');
  await obstacle.query('select from rooms where code = $1 for update', [ann.code]);
  const answer = ann.move(DRAW);
  const waiting = "select from pg_stat_activity where wait_event_type = 'Lock'";
  await expect.poll(async () => (await pool.query(waiting)).rowCount).toBe(1);

  const exited = one.stop('SIGTERM');
  await expect.poll(async () => (await fetch(`${one.url}/readyz`)).status).toBe(503);
  await obstacle.query('rollback').finally(() => obstacle.release());
  expect(await answer).toEqual({ ok: true });
  expect(await exited).toBe(0);
  await allCaughtUp([ann, bob]);
  expect(bob.room.moves).toEqual([1, 0]);
  await one.start();
});

test('SIGTERM ends a node whose database is gone, and none starts without one', async () => {
  const [one] = stack.nodes;
  await matchBetween(stack.nodes, 'snakes');
  await stack.postgres.server.stop('SIGQUIT');
  expect(await one.stop('SIGTERM')).toBe(0);
  await expect(one.start()).rejects.toThrow(
    /Cannot use PostgreSQL at [\d.:]+: nothing is listening at that address\.\n$/,
  );
  await stack.postgres.server.start();
  await one.start();
});

test('as each node in turn is replaced, play goes on and the turn clock starts afresh', async () => {
  const devices = await matchBetween([stack, stack], 'snakes', { turnSeconds: 300 });
  const clients = await Promise.all(devices.map((device) => clientFor(device, stack)));
  for (const device of devices) device.close();
  const moves = [0, 0];
  let seq = devices[0].room.seq;
  let restarts = 0;

  for (const [seat, node] of stack.nodes.entries()) {
    await node.stop('SIGTERM');
    const client = clients[seat];
    await client?.until(({ waitingOn }) => waitingOn.includes(seat));
    expect(await client?.move(seat, { type: 'roll' })).toEqual({ ok: true });
    moves[seat] = 1;
    expect(client?.room?.moves).toEqual(moves);
    // Whatever is stored besides the move is the clock's new start.
    restarts += (client?.room?.seq ?? 0) - seq - 1;
    seq = client?.room?.seq ?? 0;
    await node.start();
  }
  expect(restarts).toBeGreaterThan(0);
});

test('nginx takes players past a node that is frozen', async () => {
  const [one, other] = stack.nodes;
  const hosts = await Promise.all(
    Array.from({ length: 16 }, () => clientsAt(other).host('snakes')),
  );
  one.signal('SIGSTOP');
  onTestFinished(() => one.signal('SIGCONT'));
  const clients = await Promise.all(hosts.map((host) => clientFor(host, stack)));
  const answers = await Promise.all(
    clients.map((client) => client.send({ type: 'sit', name: 'Ann' })),
  );
  expect(answers).toEqual(hosts.map(() => ({ ok: true, seat: 0 })));
});

test('a node that nginx is passing over takes the players of one that dies', async () => {
  const [one, other] = stack.nodes;
  const handshakes = (): Promise<number[]> =>
    Promise.all(
      Array.from({ length: 16 }, async (_, room) => {
        const response = await fetch(
          `${stack.url}/socket.io/?EIO=4&transport=polling&room=${room}`,
        );
        return response.text().then(() => response.status);
      }),
    );
  one.signal('SIGSTOP');
  await handshakes().finally(() => one.signal('SIGCONT'));
  await other.stop('SIGKILL');
  onTestFinished(() => other.start());
  // 504 is a node that is slow to wake, on a busy machine. 502 is nginx trying no node at all.
  expect(await handshakes()).not.toContain(502);
});
