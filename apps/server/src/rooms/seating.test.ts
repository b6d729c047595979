import { describe, expect, test } from 'vitest';
import { serverForTest } from '../testing/server-for-test.ts';
import { allCaughtUp, throwDice, type Device } from '../testing/index.ts';

const names = (device: Device) => device.room.seats.map(({ name }) => name);

describe('sitting', () => {
  test('again gives the same seat; under another name, a further one where the game allows', async () => {
    const { server } = await serverForTest();
    const [tablet] = await server.lobby('snakes', ['Ann']);
    expect(await tablet!.send({ type: 'sit', name: ' Ann ' })).toEqual({ ok: true, seat: 0 });
    expect(await tablet!.send({ type: 'sit', name: 'Bob' })).toEqual({ ok: true, seat: 1 });
    expect(tablet!.room.you).toEqual({ seats: [0, 1], host: true });

    const [racer] = await server.lobby('words', ['Ann']);
    expect(await racer!.send({ type: 'sit', name: 'Bob' })).toMatchObject({
      code: 'already-seated',
    });
  });

  test('tells two Sams apart, and each keeps their own seat', async () => {
    const { server } = await serverForTest();
    const [, second] = await server.lobby('snakes', ['Sam', 'sam', 'Sam']);
    expect(names(second!)).toEqual(['Sam', 'sam 2', 'Sam 3']);
    expect(await second!.send({ type: 'sit', name: 'sam' })).toEqual({ ok: true, seat: 1 });
  });

  test('gives the last seat to exactly one of two who take it at once', async () => {
    const { server } = await serverForTest();
    const [host] = await server.lobby('snakes', ['A', 'B', 'C']);
    const rivals = await Promise.all([server.connect(host!.code), server.connect(host!.code)]);
    const answers = await Promise.all(
      rivals.map((rival) => rival.send({ type: 'sit', name: 'D' })),
    );
    expect(answers.map((answer) => answer.ok || answer.code).sort()).toEqual(['room-full', true]);
  });

  test('as the host starts either plays or is told why not', async () => {
    const { server } = await serverForTest();
    for (const startFirst of [true, false]) {
      const [host] = await server.lobby<{ squares: number[] }>('snakes', ['A', 'B']);
      const late = await server.connect(host!.code);
      const starting = startFirst ? host!.must({ type: 'start' }) : null;
      const sitting = late.send({ type: 'sit', name: 'C' });
      const [answer] = await Promise.all([sitting, starting ?? host!.must({ type: 'start' })]);
      expect(host!.room.view!.squares.length).toBe(answer.ok ? 3 : 2);
      expect(answer.ok || answer.code).toBeOneOf([true, 'wrong-phase']);
    }
  });

  test('is screened for slurs among strangers and in a class, but not among friends', async () => {
    const { server } = await serverForTest();
    const slur = 'faggot';
    const teacher = await server.host('words', { classroom: true });
    const pupil = await server.connect(teacher.code);
    expect(await pupil.send({ type: 'sit', name: slur })).toMatchObject({ code: 'bad-request' });
    expect(await pupil.send({ type: 'sit', name: 'Scunthorpe' })).toMatchObject({ ok: true });
    await expect((await server.guest()).api.quickMatch('snakes', slur)).rejects.toMatchObject({
      code: 'bad-request',
    });
    expect(await (await server.host('snakes')).send({ type: 'sit', name: slur })).toMatchObject({
      ok: true,
    });
  });
});

describe('the host', () => {
  test.each([
    { type: 'start' },
    { type: 'add-bot' },
    { type: 'remove', player: 0 },
    { type: 'rename', player: 0, name: 'X' },
    { type: 'hand-to-bot', player: 0 },
    { type: 'give-seat', player: 0, watcher: 'x' },
    { type: 'configure', game: 'words' },
    { type: 'settings', locked: true },
    { type: 'stop' },
  ])('alone may send $type', async (command) => {
    const { server } = await serverForTest();
    const [, bob] = await server.lobby('snakes', ['Ann', 'Bob']);
    expect(await bob!.send(command)).toMatchObject({ ok: false, code: 'not-host' });
    expect(bob!.room.seq).toBe(3);
  });

  test('cannot start without enough players', async () => {
    const { server } = await serverForTest();
    const [ann] = await server.lobby('snakes', ['Ann']);
    expect(await ann!.send({ type: 'start' })).toMatchObject({ code: 'too-few-players' });
  });

  test('can remove a player and lock the room', async () => {
    const { server } = await serverForTest();
    const [ann, bob, cy] = await server.lobby('snakes', ['Ann', 'Bob', 'Cy']);
    await ann!.must({ type: 'remove', player: 1 });
    await ann!.must({ type: 'settings', locked: true });
    expect(await bob!.send({ type: 'sit', name: 'Bob' })).toMatchObject({ code: 'room-locked' });
    expect(await ann!.send({ type: 'remove', player: 1 })).toMatchObject({ code: 'not-found' });
    await allCaughtUp([ann!, cy!]);
    expect([names(cy!), cy!.room.you.seats, bob!.room.you.seats]).toEqual([['Ann', 'Cy'], [1], []]);
  });

  test('is followed after 20 seconds away by a seated person who is here, never a spectator', async () => {
    const { server, clock } = await serverForTest();
    const [ann, bob, cy] = await server.lobby('snakes', ['Ann', 'Bob', 'Cy']);
    const spectator = await server.connect(ann!.code);
    await server.connect(ann!.code, ann!.token, { query: { screen: '1' } });
    ann!.close();
    bob!.close();
    await cy!.until(({ presence }) => presence.away.length === 2);
    clock.advance(19_999);
    await cy!.settle();
    expect(cy!.room.you.host).toBe(false);
    clock.advance(1);
    await cy!.until(({ room }) => room.you.host);

    cy!.close();
    await spectator.until(({ presence }) => presence.away.length === 3);
    clock.advance(60_000);
    await spectator.settle();
    expect(spectator.room).toMatchObject({ hostSeats: [2], you: { host: false } });
  });

  test('of a classroom stays its host however long they are away', async () => {
    const { server, clock } = await serverForTest();
    const teacher = await server.host('words', { classroom: true });
    const pupil = await server.connect(teacher.code);
    await pupil.must({ type: 'sit', name: 'Sam' });
    expect(await teacher.send({ type: 'sit', name: 'Miss' })).toMatchObject({ code: 'forbidden' });
    teacher.close();
    await pupil.until(({ presence }) => presence.hostAway);
    clock.advance(60_000);
    await pupil.settle();
    expect(pupil.room.you.host).toBe(false);
  });

  test('can hand an absent player’s seat to a bot, until the player returns', async () => {
    const { server, clock } = await serverForTest();
    const [ann, bob] = await server.match('snakes', ['Ann', 'Bob']);
    expect(await ann!.send({ type: 'hand-to-bot', player: 1 })).toMatchObject({
      code: 'player-present',
    });
    bob!.close();
    await ann!.until(({ presence }) => presence.away.includes(1));
    await ann!.must({ type: 'hand-to-bot', player: 1 });
    await ann!.move({ type: 'roll' });
    clock.advance(2000);
    await ann!.until(({ room }) => room.moves[1] === 1);

    const back = await server.connect(ann!.code, bob!.token);
    clock.advance(0);
    await back.until(({ room }) => room.seats[1]!.bot === null);
    expect(back.room.you.seats).toEqual([1]);
  });

  test('can give an absent player’s seat to a watcher, which the link alone never does', async () => {
    const { server } = await serverForTest({ deck: 'Q' });
    const [ann, bob] = await server.match('words', ['Ann', 'Bob']);
    await bob!.move({ type: 'draw' });
    bob!.close();
    const again = await server.connect(ann!.code);
    expect(await again.send({ type: 'sit', name: 'Bob' })).toMatchObject({ code: 'wrong-phase' });
    await again.must({ type: 'introduce', name: 'Bob again' });
    await ann!.until(
      ({ presence }) => presence.watchers[0]?.name === 'Bob again' && presence.away.includes(1),
    );

    await ann!.must({ type: 'give-seat', player: 1, watcher: ann!.presence.watchers[0]!.id });
    await again.until(({ seat }) => seat === 1);
    expect(again.events).toEqual([{ type: 'drew', tile: 'Q', seat: 1 }]);
    expect((await server.connect(ann!.code, bob!.token)).room.you.seats).toEqual([]);
  });
});

describe('leaving', () => {
  test('a match of Snakes and Ladders puts a bot in the seat, and passes the host on', async () => {
    const { server, clock } = await serverForTest();
    const [ann, bob] = await server.match('snakes', ['Ann', 'Bob']);
    await ann!.must({ type: 'leave' });
    clock.advance(2000);
    await bob!.until(({ room }) => room.moves[0] === 1);
    expect(bob!.room).toMatchObject({
      you: { host: true },
      seats: [{ left: true, bot: 'medium' }, {}],
    });
    expect(ann!.room.you).toEqual({ seats: [], host: false });
  });

  test('a race gives up the board, and the rematch goes on without the seat', async () => {
    const { server } = await serverForTest();
    const [ann, bob] = await server.match('words', ['Ann', 'Bob']);
    await bob!.move({ type: 'give-up' });
    await ann!.must({ type: 'leave' });
    expect(ann!.room.phase).toBe('finished');
    await bob!.must({ type: 'rematch' });
    expect(bob!.room).toMatchObject({ match: 2, seats: [{ name: 'Bob' }], you: { seats: [0] } });
  });

  test('lets a player who had asked for the rematch start it by coming back', async () => {
    const { server, clock } = await serverForTest();
    const [ann, bob] = await server.match('words', ['Ann', 'Bob']);
    for (const racer of [ann!, bob!]) await racer.move({ type: 'give-up' });
    await bob!.must({ type: 'rematch' });
    bob!.close();
    await ann!.until(({ presence }) => presence.away.includes(1));
    await ann!.must({ type: 'hand-to-bot', player: 1 });
    await ann!.must({ type: 'leave' });

    const back = await server.connect(ann!.code, bob!.token);
    clock.advance(0);
    await back.until(({ room }) => room.seats.every(({ bot }) => bot === null));
    expect(back.room).toMatchObject({ match: 2, phase: 'playing' });
  });

  test('starts the rematch that only the leaver was holding up', async () => {
    const { server } = await serverForTest();
    const [ann, bob] = await server.match('words', ['Ann', 'Bob']);
    for (const racer of [ann!, bob!]) await racer.move({ type: 'give-up' });
    await ann!.must({ type: 'rematch' });
    await bob!.must({ type: 'leave' });
    expect(bob!.room).toMatchObject({ match: 2, phase: 'playing' });
  });
});

test('an evening: a spectator sits, the game changes and changes back, and the tally stays', async () => {
  const { server } = await serverForTest();
  const [tablet, phone] = await server.lobby('snakes', ['Ann', 'Bob']);
  await tablet!.must({ type: 'sit', name: 'Cy' });
  await tablet!.must({ type: 'start' });
  await allCaughtUp([tablet!, phone!]);
  await throwDice([tablet!, phone!]);
  const tally = () => Object.fromEntries(tablet!.room.seats.map(({ name, wins }) => [name, wins]));
  const { nextCommitment } = tablet!.room;

  const newcomer = await server.connect(tablet!.code);
  expect(await newcomer.send({ type: 'sit', name: 'Di' })).toEqual({ ok: true, seat: 3 });
  await tablet!.settle();
  const before = tally();
  expect(Object.values(before).sort()).toEqual([0, 0, 0, 1]);

  await tablet!.must({ type: 'configure', game: 'words', options: { tiles: 12 } });
  expect(tablet!.room).toMatchObject({
    game: 'words',
    phase: 'lobby',
    match: 2,
    commitment: nextCommitment,
    view: null,
  });
  expect(names(tablet!)).toEqual(['Ann', 'Bob', 'Di']);
  await tablet!.must({ type: 'configure', game: 'snakes' });
  expect(tally()).toEqual(before);
});
