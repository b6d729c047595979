import { once } from 'node:events';
import { DEFAULT_LIMITS, NO_RATE_LIMITS } from '@tumbletile/server-kit';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { serverForTest } from '../testing/server-for-test.ts';
import { throwDice } from '../testing/index.ts';

describe('a connection', () => {
  test('is refused without a good token or a known room', async () => {
    const { server } = await serverForTest();
    const { code, token } = await server.host('snakes');
    const refusal = (promise: Promise<unknown>) => promise.catch((error) => error.data.code);
    expect(await refusal(server.connect(code, 'nonsense'))).toBe('unauthorized');
    expect(await refusal(server.connect(code, token, { auth: { token: { $ne: 1 } } }))).toBe(
      'unauthorized',
    );
    expect(await refusal(server.connect('C2C2C2', token))).toBe('room-not-found');
    expect(await refusal(server.connect('', token))).toBe('room-not-found');
    expect(
      (await server.connect(`${code.slice(0, 3)} -${code.slice(3)}`.toLowerCase(), token)).room.you
        .host,
    ).toBe(true);
  });

  test('that closes late does not mark away a player who has another', async () => {
    const { server } = await serverForTest();
    const [ann, bob] = await server.match('snakes', ['Ann', 'Bob']);
    const mobile = await server.connect(ann!.code, ann!.token);
    await mobile.must(mobile.moveCommand({ type: 'roll' }));
    ann!.close();
    await expect.poll(() => server.services.rooms.awake.get(bob!.code)!.connections.size).toBe(2);
    await bob!.settle();
    expect(bob!.presence.away).toEqual([]);
    mobile.close();
    await bob!.until(({ presence }) => presence.away[0] === 0);
  });

  test('plays over long-polling alone', async () => {
    const { server } = await serverForTest();
    const players = await server.match('snakes', ['Ann', 'Bob']);
    const polling = await Promise.all(
      players.map(({ code, token }) => server.connect(code, token, { transports: ['polling'] })),
    );
    await throwDice(polling, 4);
    expect(polling[1]!.room.moves).toEqual([2, 2]);
  });
});

describe('bad input', () => {
  test('of any shape gets a code and a sentence, and changes nothing', async () => {
    const { server } = await serverForTest();
    const [ann, bob] = await server.match('snakes', ['Ann', 'Bob']);
    const types = fc.constantFrom(
      'move',
      'sit',
      'configure',
      'remove',
      'give-seat',
      'rename',
      'constructor',
      '__proto__',
    );
    const keys = fc.constantFrom(
      'match',
      'seat',
      'n',
      'move',
      'name',
      'nonce',
      'game',
      'options',
      'player',
    );
    const nearMiss = fc
      .tuple(types, fc.dictionary(keys, fc.jsonValue()))
      .map(([type, fields]) => ({ ...fields, type }));
    await fc.assert(
      fc.asyncProperty(fc.oneof(fc.jsonValue(), nearMiss), async (command) => {
        const answer = await bob!.send(command);
        expect(answer).toMatchObject({
          ok: false,
          code: expect.not.stringMatching(/internal|unavailable/),
          message: expect.stringMatching(/\.$/),
        });
      }),
    );
    expect(await ann!.send({ type: 'sit', name: 'Cy', nonce: 'xyz' })).toMatchObject({
      message: 'A nonce is up to 64 hex digits.',
    });
    expect(ann!.room.seq).toBe(4);
  });

  test('with no callback is carried out, and a callback alone is answered', async () => {
    const { server } = await serverForTest();
    const [ann] = await server.match('snakes', ['Ann', 'Bob']);
    ann!.socket
      .emit('command')
      .emit('command', 7, 8)
      .emit('nonsense', {})
      .emit('command', Buffer.alloc(8));
    ann!.socket.emit('command', ann!.moveCommand({ type: 'roll' }), 'not a callback');
    expect(await ann!.socket.emitWithAck('command')).toMatchObject({ code: 'bad-request' });
    await ann!.until(({ room }) => room.moves[0] === 1);
  });

  test('of a megabyte closes that socket, and no one else notices', async () => {
    const { server } = await serverForTest();
    const players = await server.match('snakes', ['Ann', 'Bob']);
    const spectator = await server.connect(players[0]!.code);
    spectator.socket.emit('command', { type: 'sit', name: 'a'.repeat(2 ** 20) });
    await spectator.until(({ socket }) => socket.disconnected);
    await throwDice(players, 2);
    expect(players[0]!.room.moves).toEqual([1, 1]);
  });
});

describe('talk', () => {
  test('reaches the room as text, and moves no seq', async () => {
    const { server } = await serverForTest();
    const [ann, bob] = await server.lobby('snakes', ['Ann', 'Bob']);
    await ann!.must({ type: 'chat', text: ' <b>hi</b>\u001b ' });
    await ann!.must({ type: 'emote', emote: 'clap' });
    await bob!.until(({ talk }) => talk.length === 2);
    expect(bob!.talk).toMatchObject([
      { name: 'Ann', seat: 0, text: '<b>hi</b>' },
      { emote: 'clap' },
    ]);
    expect(bob!.room.seq).toBe(3);
  });

  test('is emotes only where the host has turned chat off, among strangers and in a class', async () => {
    const { server } = await serverForTest();
    const quiet = await server.host('snakes');
    await quiet.must({ type: 'settings', chat: false });
    const { api, token } = await server.guest();
    const stranger = await server.connect((await api.quickMatch('snakes', 'Ann')).code, token);
    const teacher = await server.host('words', { classroom: true });
    for (const device of [quiet, stranger, teacher]) {
      expect(await device.send({ type: 'chat', text: 'hi' })).toMatchObject({ code: 'chat-off' });
      expect(await device.send({ type: 'emote', emote: 'wave' })).toEqual({ ok: true });
    }
    expect(await teacher.send({ type: 'settings', chat: true })).toMatchObject({
      code: 'chat-off',
    });
  });

  test('is limited for each guest, over all their tabs', async () => {
    const { server, clock } = await serverForTest({ limits: DEFAULT_LIMITS });
    const ann = await server.host('snakes');
    const tab = await server.connect(ann.code, ann.token);
    for (let said = 0; said < 8; said++) await ann.must({ type: 'chat', text: 'hi' });
    expect(await tab.send({ type: 'chat', text: 'hi' })).toMatchObject({ code: 'rate-limited' });
    clock.advance(2000);
    await tab.must({ type: 'chat', text: 'hi' });
  });
});

describe('limits', () => {
  test('refuse a connection’s commands past its rate, and close it if it keeps on', async () => {
    const { server, clock } = await serverForTest({
      limits: { ...NO_RATE_LIMITS, commands: { burst: 3, perSecond: 1 } },
    });
    const [loud, other] = [await server.host('snakes'), await server.host('snakes')];
    const sync = { type: 'sync', seq: 1 };
    const answers = await Promise.all([1, 2, 3, 4].map(() => loud.send(sync)));
    expect(answers.map((answer) => answer.ok || answer.code)).toEqual([
      true,
      true,
      true,
      'rate-limited',
    ]);
    await other.must(sync);
    clock.advance(1000);
    await loud.must(sync);
    for (let sent = 0; sent < 30; sent++) loud.socket.emit('command', sync);
    await loud.until(({ socket }) => socket.disconnected);
  });

  test('bound a room’s connections, keeping places for its own players, and a node’s', async () => {
    const { server } = await serverForTest({
      limits: { ...NO_RATE_LIMITS, connectionsPerRoom: 2, connectionsPerNode: 3 },
    });
    const host = await server.host('snakes');
    await server.connect(host.code);
    await expect(server.connect(host.code)).rejects.toMatchObject({
      data: { code: 'rate-limited' },
      message: expect.stringMatching(/room/),
    });
    await server.connect(host.code, host.token);
    await expect(server.host('snakes')).rejects.toMatchObject({
      data: { code: 'rate-limited' },
      message: expect.stringMatching(/server/),
    });
  });

  test('end a seat’s endless take-backs, and still let it give up', async () => {
    const { server } = await serverForTest({ limits: { ...NO_RATE_LIMITS, movesPerSeat: 3 } });
    const [ann] = await server.match('words', ['Ann'], { takeBack: true });
    const place = { type: 'place', at: 'end' };
    for (const move of [{ type: 'draw' }, place, { type: 'take-back' }])
      await ann!.must(ann!.moveCommand(move));
    expect(await ann!.move(place)).toMatchObject({ code: 'forbidden' });
    expect(await ann!.move({ type: 'give-up' })).toEqual({ ok: true });
  });

  test('hold against many handshakes at once on one transport', async () => {
    const { server } = await serverForTest({
      limits: { ...NO_RATE_LIMITS, connectionsPerRoom: 2 },
    });
    const { code } = await server.host('snakes');
    const handshake = `40${JSON.stringify({ token: (await server.guest()).token })}`;
    const url = `${server.url}/socket.io/?EIO=4&transport=polling&room=${code}`;
    const { sid } = JSON.parse((await (await fetch(url)).text()).slice(1));
    const body = Array(10).fill(handshake).join('\u001e');
    await fetch(`${url}&sid=${sid}`, { method: 'POST', body });
    await fetch(`${url}&sid=${sid}`);
    expect(server.services.rooms.awake.get(code)!.connections.size).toBeLessThanOrEqual(2);
  });

  test('drop a client that has stopped reading', async () => {
    const { server, clock } = await serverForTest();
    const list = Array.from({ length: 500 }, (_, index) =>
      index
        .toString(26)
        .padStart(30, 'z')
        .replace(/\d/g, (digit) => 'QRSTUVWXYZ'[Number(digit)]!),
    );
    const deaf = await server.host('words', { list });
    const { socket } = server.connectionsTo(deaf.code)[0]!;
    (deaf.socket.io.engine.transport as unknown as { ws: { pause(): void } }).ws.pause();
    const closed = once(socket, 'disconnect');
    await expect
      .poll(() => {
        for (let asked = 0; asked < 50; asked++)
          deaf.socket.emit('command', { type: 'sync', seq: 0 });
        clock.advance(2000);
        return socket.connected;
      })
      .toBe(false);
    expect((await closed)[0]).toBe('forced close');
  });
});
