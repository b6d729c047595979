import type { WordsView } from '@tumbletile/words/rules';
import { describe, expect, test } from 'vitest';
import { serverForTest } from '../testing/server-for-test.ts';
import { allCaughtUp, type TestServer } from '../testing/index.ts';

const ROLL = { type: 'roll' };

async function emptied(server: TestServer, code: string) {
  server.closeDevices();
  await expect.poll(() => server.services.rooms.awake.get(code)?.connections.size).toBe(0);
}

describe('a turn clock', () => {
  test('counts down by the server’s time, then throws for the player and says so', async () => {
    const { server, clock } = await serverForTest({ dice: [4] });
    const [ann] = await server.match('snakes', ['Ann', 'Bob'], { turnSeconds: 10 });
    clock.advance(4000);
    expect((await server.connect(ann!.code)).room.clock).toEqual({
      kind: 'turn',
      seconds: 10,
      msLeft: 6000,
    });
    clock.advance(6000);
    await ann!.until(({ room }) => room.moves[0] === 1);
    expect(ann!.events).toEqual([
      { type: 'timed-out', seat: 0 },
      { type: 'order-roll', seat: 0, die: 4 },
    ]);
    expect(ann!.room.clock!.msLeft).toBe(10_000);
  });

  test.each(['the clock', 'the player'])(
    'racing the player’s own throw counts once when %s is first',
    async (first) => {
      const { server, clock } = await serverForTest();
      const [ann] = await server.match('snakes', ['Ann', 'Bob'], { turnSeconds: 5 });
      const { socket } = server.connectionsTo(ann!.code)[0]!;
      // Both reach the room in one turn of the event loop, so that neither has been stored yet.
      if (first === 'the clock') socket.prependOnceListener('command', () => clock.advance(5000));
      else socket.once('command', () => clock.advance(5000));

      const answer = await ann!.move(ROLL);
      await ann!.settle();
      expect(answer.ok || answer.code).toBe(first === 'the clock' ? 'stale' : true);
      expect(ann!.room.moves).toEqual([1, 0]);
    },
  );

  test('can be started in mid-match by a player whom an idle host keeps waiting', async () => {
    const { server, clock } = await serverForTest();
    const [ann, bob] = await server.match('snakes', ['Ann', 'Bob']);
    clock.advance(600_000);
    expect(await ann!.send({ type: 'last-call' })).toMatchObject({ code: 'forbidden' });
    await bob!.must({ type: 'last-call' });
    expect(bob!.room.clock).toEqual({ kind: 'turn', seconds: 20, msLeft: 20_000 });
    clock.advance(20_000);
    await bob!.until(({ room }) => room.moves[0] === 1);
  });

  test('starts afresh after the room has slept', async () => {
    const { server, clock } = await serverForTest();
    const [ann] = await server.match('snakes', ['Ann', 'Bob'], { turnSeconds: 10 });
    await emptied(server, ann!.code);
    clock.advance(3_600_000);
    expect(server.services.rooms.awake.size).toBe(0);
    expect((await server.connect(ann!.code, ann!.token)).room).toMatchObject({
      moves: [0, 0],
      clock: { msLeft: 10_000 },
    });
  });
});

describe('a race', () => {
  test('has a clock that runs on while the room sleeps, and ends every board', async () => {
    const { server, clock } = await serverForTest();
    const [ann] = await server.match('words', ['Ann', 'Bob'], { matchSeconds: 60 });
    await emptied(server, ann!.code);
    clock.advance(45_000);
    const back = await server.connect<WordsView>(ann!.code, ann!.token);
    expect(back.room.clock).toEqual({ kind: 'match', seconds: 60, msLeft: 15_000 });
    clock.advance(15_000);
    await back.until(({ room }) => room.phase === 'finished');
    expect(back.room).toMatchObject({ clock: null, result: { standings: [[0, 1]] } });
  });

  test('takes no move after its time is up, even one that beats the timer', async () => {
    const { server, clock } = await serverForTest();
    const [ann] = await server.match('words', ['Ann'], { matchSeconds: 60 });
    const { socket } = server.connectionsTo(ann!.code)[0]!;
    socket.once('command', () => clock.advance(60_000));
    expect(await ann!.move({ type: 'draw' })).toMatchObject({ code: 'wrong-phase' });
    await ann!.until(({ room }) => room.phase === 'finished');
    expect(ann!.room.moves).toEqual([0]);
  });

  test('ends a minute after an idle rival’s last move, once a finished racer has called time', async () => {
    const { server, clock } = await serverForTest();
    const [ann, bob] = await server.match('words', ['Ann', 'Bob']);
    expect(await bob!.send({ type: 'last-call' })).toMatchObject({ code: 'forbidden' });
    await bob!.move({ type: 'give-up' });
    await bob!.must({ type: 'last-call' });
    clock.advance(59_000);
    await ann!.must(ann!.moveCommand({ type: 'draw' }));
    expect(ann!.room.clock).toEqual({ kind: 'last-call', seconds: 60, msLeft: 60_000 });
    clock.advance(60_000);
    await bob!.until(({ room }) => room.phase === 'finished');
  });
});

describe('a bot', () => {
  test('is marked, and waits a human moment before it throws', async () => {
    const { server, clock } = await serverForTest();
    const [ann] = await server.lobby('snakes', ['Ann']);
    await ann!.must({ type: 'add-bot', strength: 'hard' });
    await ann!.must({ type: 'start' });
    expect(await ann!.send({ type: 'add-bot' })).toMatchObject({ code: 'wrong-phase' });
    expect(await ann!.move(ROLL, 1)).toMatchObject({ code: 'not-your-seat' });
    await ann!.move(ROLL);
    clock.advance(1000);
    await ann!.settle();
    expect(ann!.room).toMatchObject({ moves: [1, 0], seats: [{ bot: null }, { bot: 'hard' }] });
    clock.advance(1000);
    await ann!.until(({ room }) => room.moves[1] === 1);
  });

  test('of each strength plays a race to its end, and is not asked for a rematch', async () => {
    const { server, clock } = await serverForTest();
    const [ann] = await server.lobby<WordsView>('words', ['Ann'], {
      tiles: 10,
      preview: 3,
      takeBack: true,
    });
    for (const strength of ['easy', 'medium', 'hard'])
      await ann!.must({ type: 'add-bot', strength });
    await ann!.must({ type: 'start' });
    await ann!.move({ type: 'give-up' });
    await expect.poll(() => (clock.advance(2000), ann!.room.phase)).toBe('finished');
    expect(Math.min(...ann!.room.moves.slice(1))).toBeGreaterThanOrEqual(10);
    await ann!.must({ type: 'rematch' });
    expect(ann!.room.match).toBe(2);
  });
});

describe('quick match', () => {
  test('seats 40 who tap at once exactly once each, at ten full tables with a clock', async () => {
    const { server } = await serverForTest();
    const guests = await Promise.all(Array.from({ length: 40 }, () => server.guest()));
    const taps = await Promise.all(
      [...guests, guests[39]!].map(({ api }, index) =>
        api.quickMatch('snakes', `P${Math.min(index, 39)}`),
      ),
    );
    const devices = await Promise.all(
      guests.map(({ token }, index) => server.connect(taps[index]!.code, token)),
    );

    expect(new Set(taps.map(({ code }) => code)).size).toBe(10);
    expect(new Set(devices.map(({ code, seat }) => `${code} ${seat}`)).size).toBe(40);
    for (const { room } of devices) {
      expect(room).toMatchObject({
        options: { turnSeconds: 15 },
        settings: { public: true, chat: false },
      });
      expect([room.seats.length, room.you.seats.length, room.hostSeats]).toEqual([4, 1, [0]]);
    }
  });

  test('starts by itself after a visible wait, without a stranger who never came', async () => {
    const { server, clock } = await serverForTest();
    const guests = await Promise.all([server.guest(), server.guest(), server.guest()]);
    let code = '';
    for (const [index, { api }] of guests.entries())
      ({ code } = await api.quickMatch('words', `P${index}`));
    const present = [
      await server.connect(code, guests[0].token),
      await server.connect(code, guests[2].token),
    ];
    const [host] = present;
    expect(host!.room.clock).toEqual({ kind: 'start', seconds: 15, msLeft: 15_000 });
    expect(await host!.send({ type: 'configure', game: 'words' })).toMatchObject({
      code: 'forbidden',
    });
    expect(await host!.send({ type: 'remove', player: 2 })).toMatchObject({
      code: 'player-present',
    });

    clock.advance(10_000);
    await host!.until(({ room }) => room.seats.length === 2);
    clock.advance(15_000);
    await host!.until(({ room }) => room.phase === 'playing');
    await allCaughtUp(present);
    expect(present[1]!.room).toMatchObject({ you: { seats: [1] }, clock: { kind: 'match' } });
  });

  test('opens a new table in place of one that was abandoned', async () => {
    const { server, clock } = await serverForTest();
    const first = await (await server.guest()).api.quickMatch('snakes', 'Ann');
    clock.advance(60_000);
    expect(await (await server.guest()).api.quickMatch('snakes', 'Bob')).not.toEqual(first);
  });
});
