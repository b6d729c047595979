import { describe, expect, test } from 'vitest';
import { TestRoom } from '../testing/test-room.ts';

const SHARED = { shared: true };

function tablet(): TestRoom {
  return new TestRoom(SHARED).sit('ann', 'bob').must('bob', { type: 'sit', name: 'Bo' });
}

test('`another` takes a further seat under an old name, once however often it is sent', () => {
  const room = new TestRoom(SHARED)
    .sit('ann')
    .must('ann', { type: 'rename', player: 0, name: 'Annie' });
  expect(room.send('ann', { type: 'sit', name: 'ann' })).toMatchObject({ seat: 0 });
  for (let time = 0; time < 2; time++)
    room.must('ann', { type: 'sit', name: 'ann', another: true, nonce: 'ab' });
  expect(room.names).toEqual(['Annie', 'ann']);
});

test('whoever leaves at the result and sits again has their name and wins', () => {
  const room = new TestRoom().sit('ann', 'bob').playOut();
  const before = room.seenBy(null).seats;
  for (const guest of ['ann', 'bob']) room.must(guest, { type: 'leave' }).sit(guest);
  expect(room.seenBy(null).seats).toEqual(before);
});

test('a removed player is told from one who left', () => {
  const room = new TestRoom().sit('ann', 'bob', 'cy').must('ann', { type: 'start' });
  room.must('ann', { type: 'remove', player: 1 }).must('cy', { type: 'leave' });
  expect(room.seenBy('bob').seats.map(({ left, removed }) => [left, removed])).toEqual([
    [false, undefined],
    [true, true],
    [true, undefined],
  ]);
});

test.each([
  { game: 'bidding', answer: { ok: true }, waitingOn: [0] },
  { game: 'plain', answer: { code: 'wrong-phase' }, waitingOn: [0, 1] },
])('a bot is removed in mid-match only if it then stops ($game)', ({ game, answer, waitingOn }) => {
  const room = new TestRoom({}, { game }).sit('ann').must('ann', { type: 'add-bot' });
  room.must('ann', { type: 'start' });
  expect(room.send('ann', { type: 'remove', player: 1 })).toMatchObject(answer);
  expect(room.seenBy(null).waitingOn).toEqual(waitingOn);
});

describe('a shared device', () => {
  test('in another browser gets both seats back, at once or in turn', () => {
    const give = { type: 'give-seat', watcher: 'new' } as const;
    const atOnce = tablet()
      .goAway('bob')
      .must('ann', { ...give, player: 1, all: true });
    const inTurn = tablet()
      .goAway('bob')
      .must('ann', { ...give, player: 1 })
      .must('ann', { ...give, player: 2 });
    for (const room of [atOnce, inTurn]) expect(room.seenBy('new').you.seats).toEqual([1, 2]);
  });

  test('sees its benched player, who comes back once when there is room', () => {
    const room = tablet().must('ann', { type: 'configure', game: 'bidding' }).sit('cy', 'di');
    room.must('ann', { type: 'configure', game: 'bidding', options: SHARED });
    expect(room.seenBy('bob').benched).toEqual([{ player: 2, name: 'Bo', mine: true }]);
    expect(room.seenBy('cy').benched).toMatchObject([{ mine: false }]);

    room.must('di', { type: 'leave' }).must('bob', { type: 'sit', name: 'Bo' });
    room
      .must('cy', { type: 'leave' })
      .must('ann', { type: 'configure', game: 'plain', options: SHARED });
    expect([room.names, room.table.benched]).toEqual([['ann', 'bob', 'Bo'], []]);
  });
});

describe('when the host never asks for the rematch', () => {
  test('those who did can go on without them, after a countdown', () => {
    const room = new TestRoom().sit('ann', 'bob', 'cy').playOut();
    expect(room.send('bob', { type: 'last-call' })).toMatchObject({ code: 'wrong-phase' });
    room
      .must('bob', { type: 'rematch' })
      .must('cy', { type: 'rematch' })
      .must('bob', { type: 'last-call' });
    expect(room.wait(19_000).seenBy('ann').clock).toEqual({
      kind: 'start',
      seconds: 20,
      msLeft: 1000,
    });
    expect(room.wait(1000).seenBy('bob')).toMatchObject({ match: 2, phase: 'playing' });
    expect(room.names).toEqual(['bob', 'cy']);
  });

  test('one who is left alone hosts the next lobby', () => {
    const room = new TestRoom().sit('ann', 'bob').playOut();
    room.must('bob', { type: 'rematch' }).must('bob', { type: 'last-call' }).wait(20_000);
    expect(room.seenBy('bob')).toMatchObject({ phase: 'lobby', you: { host: true, seats: [0] } });
    expect(room.sit('ann').table.seats[1]).toMatchObject({ id: 0, name: 'ann' });
  });
});

test('a stranger who is away at the result keeps the seat until someone waits for it', () => {
  const room = new TestRoom({}, { public: true }).sit('ann', 'bob', 'cy').playOut();
  expect(room.goAway('cy').wait(22_000).seenBy('cy').you.seats).toEqual([2]);
  expect(room.must('bob', { type: 'rematch' }).wait(0).seenBy('cy').you.seats).toEqual([]);
});
