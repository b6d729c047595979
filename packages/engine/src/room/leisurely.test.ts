import { expect, test } from 'vitest';
import { TestRoom } from '../testing/test-room.ts';
import { awaitedOf, deadlineOf, resume } from './index.ts';

const DAY = 24 * 60 * 60 * 1000;
const TOO_SOON = { code: 'forbidden', reason: 'room.leisurely-wait' };

function leisurely(): TestRoom {
  return new TestRoom().sit('ann', 'bob').must('ann', { type: 'settings', leisurely: true });
}

/** Ann has made all of her moves, and Bob is away. */
function waitingForBob(): TestRoom {
  return leisurely().must('ann', { type: 'start' }).bid(0).bid(0).goAway('bob');
}

test('only the host of a room among friends can make it leisurely, and it stays so', () => {
  const settings = { type: 'settings', leisurely: true } as const;
  expect(leisurely().send('bob', settings)).toMatchObject({ code: 'not-host' });
  for (const room of [new TestRoom({ supervised: true }), new TestRoom({}, { public: true })])
    expect(room.send('ann', settings)).toMatchObject({ code: 'forbidden' });
  const room = leisurely().must('ann', { type: 'settings', locked: true }).playOut();
  expect(room.seenBy('bob').settings.leisurely).toBe(true);
  expect(room.wake().table.leisurely).toBe(true);
});

test('the host stays the host while away, but not after leaving for good', () => {
  const room = leisurely()
    .goAway('ann')
    .wait(30 * DAY);
  expect(room.table.host).toBe('ann');
  room.goAway('bob').must('ann', { type: 'leave' }).comeBack('bob');
  expect(room.table.host).toBe('bob');
});

test.each([{ type: 'last-call' }, { type: 'hand-to-bot', player: 1 }] as const)(
  '$type waits for a day after the last move',
  (command) => {
    const room = waitingForBob().wait(DAY - 1);
    expect(room.seenBy('ann').graceMs).toBe(1);
    expect(room.send('ann', command)).toMatchObject(TOO_SOON);
    expect(room.wait(1).send('ann', command).ok).toBe(true);
  },
);

test('no bot takes the seat of someone who keeps no one waiting', () => {
  const room = leisurely().must('ann', { type: 'start' }).bid(1).bid(1).goAway('bob');
  const answer = room.wait(2 * DAY).send('ann', { type: 'hand-to-bot', player: 1 });
  expect(answer).toMatchObject({ reason: 'room.not-awaited' });
});

test('the day before going on without someone counts from the asking for a rematch', () => {
  const room = leisurely()
    .playOut()
    .wait(5 * DAY)
    .must('ann', { type: 'rematch' });
  expect(room.send('ann', { type: 'last-call' })).toMatchObject(TOO_SOON);
  expect(room.wait(DAY).send('ann', { type: 'last-call' }).ok).toBe(true);
});

test('a clock that was started lapses when the room has stood empty', () => {
  const room = waitingForBob().wait(DAY).must('ann', { type: 'last-call' });
  expect(deadlineOf(room.room)?.kind).toBe('last-call');
  room.act(resume);
  expect(deadlineOf(room.room)).toBeNull();
});

test('a room waits on its host to start, on its movers, and on those yet to ask for a rematch', () => {
  const room = new TestRoom().sit('ann').must('ann', { type: 'add-bot' });
  expect(awaitedOf(room.room).guests).toEqual([]);
  room.must('ann', { type: 'remove', player: 1 }).sit('bob');
  expect(awaitedOf(room.room)).toEqual({ action: 'start', guests: ['ann'] });
  room.must('ann', { type: 'start' }).bid(0).bid(0);
  expect(awaitedOf(room.room)).toEqual({ action: 'move', guests: ['bob'] });
  expect(awaitedOf(room.playOut().room).guests).toEqual([]);
  room.must('bob', { type: 'rematch' });
  expect(awaitedOf(room.room)).toEqual({ action: 'rematch', guests: ['ann'] });
});
