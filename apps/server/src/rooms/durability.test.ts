import { findDiscrepancy, type Replay } from '@tumbletile/engine';
import { buildLexicon } from '@tumbletile/lexicon';
import { snakes, snakesRules } from '@tumbletile/snakes/rules';
import { openSqlite, StoreError, type RoomLog } from '@tumbletile/store';
import { scratchFolder } from '@tumbletile/store/testing';
import type { WordsView } from '@tumbletile/words/rules';
import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { featureTables } from '../feature-tables.ts';
import { serverForTest } from '../testing/server-for-test.ts';
import { allCaughtUp, startServerProcess, startTestServer, throwDice } from '../testing/index.ts';

const ROLL = { type: 'roll' };

/** A real store whose commits a test can hold up or break. */
async function serverWithTap() {
  const store = await openSqlite(scratchFolder(), featureTables());
  onTestFinished(() => store.close());
  const commit = store.rooms.commit.bind(store.rooms);
  const tap = (through: RoomLog['commit']) => (store.rooms.commit = through);
  return { ...(await serverForTest({ store, logger: pino({ level: 'silent' }) })), commit, tap };
}

test('no one hears of a move, or of anything that rests on it, until it is stored', async () => {
  const { server, commit, tap } = await serverWithTap();
  const [ann, bob] = await server.match('snakes', ['Ann', 'Bob']);
  const { token } = await server.guest();
  const gate: (() => void)[] = [];
  tap(async (writes) => (await new Promise<void>((open) => gate.push(open)), commit(writes)));

  const heard: string[] = [];
  const command = ann!.moveCommand(ROLL);
  const first = ann!.send(command).then(() => heard.push('answer'));
  await expect.poll(() => gate.length).toBe(1);
  const again = ann!.send(command).then(() => heard.push('refusal'));
  const newcomer = server.connect(ann!.code, token).finally(() => heard.push('view'));
  await expect.poll(() => server.services.rooms.awake.get(ann!.code)!.connections.size).toBe(3);
  // A malformed command is answered without the store, and so shows that the line is clear.
  await Promise.all([ann!.send(null), bob!.send(null)]);
  expect([heard, ann!.room.moves, bob!.room.moves]).toEqual([[], [0, 0], [0, 0]]);

  tap(commit);
  gate[0]!();
  await Promise.all([first, again]);
  expect((await newcomer).room.moves).toEqual([1, 0]);
});

test('while the disk is busy, talk and other rooms’ newcomers do not wait for it', async () => {
  const { server, commit, tap } = await serverWithTap();
  const [ann, bob] = await server.match('snakes', ['Ann', 'Bob']);
  const elsewhere = await server.host('snakes');
  const heard = () => bob!.talk.map(({ name, text }) => `${name}: ${text}`);
  const gate: (() => void)[] = [];
  tap(async (writes) => (await new Promise<void>((open) => gate.push(open)), commit(writes)));

  const moved = ann!.send(ann!.moveCommand(ROLL));
  await expect.poll(() => gate.length).toBe(1);
  const renamed = bob!.send({ type: 'rename', player: bob!.room.seats[1]!.player, name: 'Rob' });
  const spoken = bob!.send({ type: 'chat', text: 'That is my name' });
  await bob!.send(null);
  await ann!.must({ type: 'chat', text: 'Slow, is it not?' });
  await server.connect(elsewhere.code, (await server.guest()).token);
  await expect.poll(heard).toEqual(['Ann: Slow, is it not?']);
  expect(bob!.room.moves).toEqual([0, 0]);

  tap(commit);
  gate[0]!();
  await Promise.all([moved, renamed, spoken]);
  expect(heard()).toEqual(['Ann: Slow, is it not?', 'Rob: That is my name']);
});

test.each([
  { landed: false, resent: true },
  { landed: true, resent: 'stale' },
])(
  'a failed commit is answered unavailable, and the move sent again counts once (landed: $landed)',
  async ({ landed, resent }) => {
    const { server, clock, commit, tap } = await serverWithTap();
    const [ann, bob] = await server.match('snakes', ['Ann', 'Bob'], { turnSeconds: 10 });
    tap(async (writes) => {
      if (landed) await commit(writes);
      throw new StoreError('The disk is full.');
    });
    const command = ann!.moveCommand(ROLL);
    expect(await ann!.send(command)).toMatchObject({ ok: false, code: 'unavailable' });
    expect(ann!.room.moves).toEqual([0, 0]);

    tap(commit);
    clock.advance(9000);
    const answer = await ann!.send(command);
    await allCaughtUp([ann!, bob!]);
    expect(answer.ok || answer.code).toBe(resent);
    expect(bob!.events).toHaveLength(1);
    expect(bob!.room.clock!.msLeft).toBe(10_000);
  },
);

test('an empty room leaves memory, and wakes as it was', async () => {
  const { server, clock } = await serverForTest();
  const players = await server.match('snakes', ['Ann', 'Bob']);
  await throwDice(players, 9);
  const { room, events, code, token } = players[0]!;
  server.closeDevices();
  await expect.poll(() => (clock.advance(5000), server.services.rooms.awake.size)).toBe(0);
  expect(await server.connect(code, token)).toMatchObject({ room, events });
});

test('a room that has gone from the store is not found again, though it was awake', async () => {
  const { server, clock } = await serverForTest();
  const [ann] = await server.lobby('snakes', ['Ann']);
  const now = clock.now();
  await server.services.store.sweep(now + 31 * 24 * 60 * 60 * 1000);
  expect(await ann!.send({ type: 'add-bot' })).toMatchObject({ code: 'room-not-found' });
  await expect(server.connect(ann!.code, ann!.token)).rejects.toMatchObject({
    data: { code: 'room-not-found' },
  });
});

test('kill -9 amid a stream of moves undoes nothing that anyone saw', async () => {
  const server = await startServerProcess();
  onTestFinished(() => server.close());
  const tables = await Promise.all(
    Array.from({ length: 8 }, () => server.match('snakes', ['Ann', 'Bob'])),
  );
  for (const players of tables) throwDice(players).catch(() => undefined);
  await tables[0]![0]!.until(({ events }) => events.length >= 10);
  await server.restart();

  for (const before of tables) {
    const after = await Promise.all(before.map(({ code, token }) => server.connect(code, token)));
    for (const { events } of before)
      expect(after[0]!.events.slice(0, events.length)).toEqual(events);
    await throwDice(after);
    const replay = (await (
      await fetch(`${server.url}/api/rooms/${after[0]!.code}/replay`)
    ).json()) as Replay;
    expect(findDiscrepancy(replay, snakesRules)).toBeNull();
  }
});

test('another dictionary changes nothing that has already happened in a match', async () => {
  const data = scratchFolder();
  const first = await startTestServer({
    data,
    deck: 'CATDOG',
    dictionary: buildLexicon(['CAT', 'DOG']),
  });
  const [ann] = await first.match<WordsView>('words', ['Ann']);
  for (const step of 'dpdpdpsdpdpdp') {
    await ann!.must(
      ann!.moveCommand(
        { d: { type: 'draw' }, p: { type: 'place', at: 'end' }, s: { type: 'score' } }[step],
      ),
    );
  }
  await first.close();

  const { server } = await serverForTest({ data, dictionary: buildLexicon(['WHALE']) });
  const back = await server.connect<WordsView>(ann!.code, ann!.token);
  expect(back.room.view).toEqual(ann!.room.view);
  await back.move({ type: 'score' });
  await back.move({ type: 'give-up' });
  const replay = await (
    await server.guest()
  ).api.request<Replay>('GET', `/api/replays/${back.room.replay}`);
  expect(replay).toMatchObject({ dictionary: null, result: { scores: [10] } });
});

test('a game that throws as it is shown costs its own players a reconnection, and no move', async () => {
  let broken = false;
  const view: typeof snakes.view = (...parts) => {
    if (broken) throw new Error('A bug in the game.');
    return snakes.view(...parts);
  };
  const { server } = await serverForTest({
    features: [{ games: [{ ...snakes, view }] }],
    logger: pino({ level: 'silent' }),
  });
  const [ann] = await server.match('snakes', ['Ann', 'Bob']);
  const bystander = await server.host('snakes');
  broken = true;
  ann!.socket.emit('command', ann!.moveCommand(ROLL));
  await ann!.until(({ socket }) => socket.disconnected);
  broken = false;
  await bystander.settle();
  expect((await server.connect(ann!.code, ann!.token)).room.moves).toEqual([1, 0]);
});
