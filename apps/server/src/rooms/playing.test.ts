import { createHash } from 'node:crypto';
import { findDiscrepancy, type Replay } from '@tumbletile/engine';
import { snakesRules, type SnakesView } from '@tumbletile/snakes/rules';
import type { WordsView } from '@tumbletile/words/rules';
import { describe, expect, test } from 'vitest';
import { serverForTest } from '../testing/server-for-test.ts';
import { allCaughtUp, throwDice } from '../testing/index.ts';

const ROLL = { type: 'roll' };
const DRAW = { type: 'draw' };
const sha256 = (hex: string) => createHash('sha256').update(Buffer.from(hex, 'hex')).digest('hex');

describe('a match of Snakes and Ladders', () => {
  test.each([2, 3, 4])('of %i is played to a win that everyone sees alike', async (count) => {
    const { server } = await serverForTest();
    const players = await server.match<SnakesView>('snakes', ['A', 'B', 'C', 'D'].slice(0, count));
    const spectator = await server.connect<SnakesView>(players[0]!.code);
    await throwDice([...players, spectator]);
    const latecomer = await server.connect(spectator.code);

    const { view } = spectator.room;
    expect(view!.squares[view!.winner!]).toBe(100);
    for (const device of [...players, latecomer]) {
      expect({ ...device.room, you: null }).toEqual({ ...spectator.room, you: null });
      expect(device.events).toEqual(spectator.events);
    }
    const seqs = spectator.updates.map(({ seq }) => seq);
    expect(seqs).toEqual(seqs.map((_, index) => seqs[0]! + index));
  });

  test('sends only the fields that changed', async () => {
    const { server } = await serverForTest({ dice: [6, 1, 3] });
    const players = await server.match('snakes', ['Ann', 'Bob']);
    await throwDice(players, 3);
    const [first, , third] = players[1]!.updates.slice(-3);
    expect(first).toEqual({
      seq: 5,
      events: [{ type: 'order-roll', seat: 0, die: 6 }],
      moves: [1, 0],
      waitingOn: [1],
    });
    expect(third).toEqual({
      seq: 7,
      events: [{ type: 'move', seat: 0, die: 3, from: 1, landed: 4, to: 14 }],
      moves: [2, 1],
      waitingOn: [1],
      view: { order: [0, 1], squares: [14, 1], winner: null },
    });
  });

  test('keeps the commitment of its lobby, and its rematch the one given at its end', async () => {
    const { server } = await serverForTest();
    const players = await server.match('snakes', ['Ann', 'Bob']);
    const [ann, bob] = [players[0]!, players[1]!];
    const { api } = await server.guest();
    const replay = () => api.request<Replay>('GET', `/api/rooms/${ann.code}/replay`);
    await expect(replay()).rejects.toMatchObject({ code: 'wrong-phase' });

    await throwDice(players);
    expect(sha256(ann.room.secret!)).toBe(ann.updates[0]!.commitment);
    expect(JSON.stringify(ann.updates.slice(0, -1))).not.toContain(ann.room.secret);
    expect(await replay()).toMatchObject({ nonces: ['a0', 'a1'], secret: ann.room.secret });
    expect(findDiscrepancy(await replay(), snakesRules)).toBeNull();

    const { nextCommitment, result } = ann.room;
    await ann.must({ type: 'rematch', nonce: 'B0' });
    expect(ann.room.phase).toBe('finished');
    await bob.must({ type: 'rematch', nonce: 'b1' });
    expect(bob.updates.at(-1)).toMatchObject({
      whole: true,
      match: 2,
      phase: 'playing',
      moves: [0, 0],
      secret: null,
      commitment: nextCommitment,
      events: [],
    });
    expect(bob.room.seats.map(({ wins }) => wins)).toEqual(
      result!.standings[0]![0] === 0 ? [1, 0] : [0, 1],
    );
    expect((await replay()).match).toBe(1);

    await allCaughtUp(players);
    await throwDice(players);
    expect(await replay()).toMatchObject({
      match: 2,
      nonces: ['b0', 'b1'],
      commitment: nextCommitment,
    });
  });
});

describe('a move', () => {
  test('is checked in the documented order, and a refusal changes nothing', async () => {
    const { server } = await serverForTest();
    const [ann, bob] = await server.lobby('snakes', ['Ann', 'Bob']);
    const codeFor = async (fields: object) => {
      const answer = await bob!.send({
        type: 'move',
        match: 1,
        seat: 1,
        n: 0,
        move: ROLL,
        ...fields,
      });
      return answer.ok || answer.code;
    };
    expect(await codeFor({ seat: 0, match: 0 })).toBe('not-your-seat');
    expect(await codeFor({ seat: 9 })).toBe('not-your-seat');
    expect(await codeFor({ match: 0, n: 5 })).toBe('stale');
    expect(await codeFor({ match: 2 })).toBe('out-of-order');
    expect(await codeFor({ n: 1 })).toBe('out-of-order');
    expect(await codeFor({})).toBe('wrong-phase');
    await ann!.must({ type: 'start' });
    expect(await codeFor({})).toBe('not-your-turn');
    expect(await codeFor({ move: DRAW })).toBe('bad-request');
    expect(bob!.room).toMatchObject({ seq: 4, moves: [0, 0] });
  });

  test('counts once when it is tapped twice, or made from two tabs at once', async () => {
    const { server } = await serverForTest();
    const [ann] = await server.match('snakes', ['Ann', 'Bob']);
    const tab = await server.connect(ann!.code, ann!.token);
    const command = ann!.moveCommand(ROLL);
    const answers = await Promise.all([ann!.send(command), ann!.send(command), tab.send(command)]);
    expect(answers.map((answer) => answer.ok || answer.code).sort()).toEqual([
      'stale',
      'stale',
      true,
    ]);
    expect([ann!.room.moves, tab.room.moves]).toEqual([
      [1, 0],
      [1, 0],
    ]);
  });

  test('from the last match is stale, even one of another game', async () => {
    const { server } = await serverForTest();
    const [ann] = await server.match('words', ['Ann']);
    const late = { ...ann!.moveCommand(DRAW), n: 0 };
    await ann!.move({ type: 'give-up' });
    await ann!.must({ type: 'configure', game: 'snakes' });
    expect(await ann!.send(late)).toMatchObject({ code: 'stale' });
  });

  test('of each of four racers in the same instant counts, sent without waiting', async () => {
    const { server } = await serverForTest();
    const racers = await server.match<WordsView>('words', ['A', 'B', 'C', 'D']);
    const answers = await Promise.all(
      [0, 1, 2].flatMap((n) =>
        racers.map((racer) => racer.send({ ...racer.moveCommand(DRAW), n })),
      ),
    );
    expect(answers.every(({ ok }) => ok)).toBe(true);
    await allCaughtUp(racers);
    expect(racers[0]!.room.view!.boards.map(({ deckCount }) => deckCount)).toEqual([
      27, 27, 27, 27,
    ]);
  });
});

describe('a race', () => {
  test('in which no one scores adds no win to the tally', async () => {
    const { server } = await serverForTest();
    const racers = await server.match<WordsView>('words', ['Ann', 'Bob'], { tiles: 12 });
    for (const racer of racers) await racer.must(racer.moveCommand({ type: 'give-up' }));
    expect(racers[1]!.room).toMatchObject({
      phase: 'finished',
      view: { tiles: 12 },
      seats: [{ wins: 0 }, { wins: 0 }],
    });
  });

  test('shows a seat’s letters to no one else until it ends, and the deck to no one', async () => {
    const { server } = await serverForTest({ deck: 'ZAXQJ' });
    const [ann, bob] = await server.match<WordsView>('words', ['Ann', 'Bob'], { tiles: 10 });
    const spectator = await server.connect(ann!.code);
    const screen = await server.connect(ann!.code, ann!.token, { query: { screen: '1' } });
    for (let tile = 0; tile < 3; tile++) {
      await ann!.move(DRAW);
      await ann!.move({ type: 'place', at: 'end' });
    }
    await ann!.move({ type: 'score' });
    await ann!.move({ type: 'give-up' });
    const latecomer = await server.connect(ann!.code);
    await allCaughtUp([ann!, bob!, spectator, screen]);

    for (const other of [bob!, spectator, screen, latecomer]) {
      expect((other.room.view as WordsView).boards[0]).toEqual({
        score: 19,
        deckCount: 7,
        over: true,
      });
      expect(JSON.stringify(other.updates)).not.toMatch(/[ZXQJ]/);
      expect(JSON.stringify([other.updates, other.presence])).not.toContain(ann!.token);
    }
    expect(JSON.stringify(ann!.updates)).not.toMatch(/[QJ]/);
    expect(await screen.send(ann!.moveCommand(DRAW))).toMatchObject({ code: 'forbidden' });

    await bob!.move({ type: 'give-up' });
    expect(bob!.room).toMatchObject({
      phase: 'finished',
      result: { standings: [[0], [1]], scores: [19, 0] },
    });
    expect(bob!.room.view!.boards[0]).toMatchObject({ made: ['ZAX'] });
    expect(JSON.stringify(bob!.updates)).not.toMatch(/[QJ]/);
  });

  test('in a classroom reaches each pupil a few moves at a time, with none missing', async () => {
    const { server, clock } = await serverForTest();
    const teacher = await server.host<WordsView>('words', { classroom: true });
    const pupils = await Promise.all(
      Array.from({ length: 6 }, () => server.connect<WordsView>(teacher.code)),
    );
    for (const pupil of pupils) await pupil.must({ type: 'sit', name: 'Sam' });
    await teacher.must({ type: 'start' });
    await allCaughtUp([teacher, ...pupils]);
    const heard = teacher.updates.length;

    for (const pupil of pupils) await pupil.must(pupil.moveCommand(DRAW));
    expect(pupils[0]!.room.moves).toEqual([1, 0, 0, 0, 0, 0]);
    clock.advance(500);
    await allCaughtUp([teacher, ...pupils]);
    expect(teacher.updates.length).toBe(heard + 1);
    expect(pupils[0]!.room.moves).toEqual([1, 1, 1, 1, 1, 1]);
    expect(teacher.room.view!.boards.every((board) => 'hand' in board)).toBe(true);
  });
});

test('sync sends a whole update only to a client that is not at the room’s seq', async () => {
  const { server } = await serverForTest();
  const [ann] = await server.lobby('snakes', ['Ann']);
  const heard = ann!.updates.length;
  expect(await ann!.send({ type: 'sync', seq: ann!.room.seq })).toEqual({ ok: true });
  expect(ann!.updates.length).toBe(heard);
  await ann!.must({ type: 'sync', seq: 99 });
  expect(ann!.updates.slice(heard)).toMatchObject([{ whole: true, seq: 2 }]);
});
