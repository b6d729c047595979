import { describe, expect, test } from 'vitest';
import { TestRoom } from '../testing/test-room.ts';
import { change } from './decision.ts';
import { isPutOut, membersOf } from './table.ts';

const CLASS = { supervised: true };

describe('the host’s role', () => {
  test('comes back to a creator who was away', () => {
    const room = new TestRoom().sit('ann', 'bob').goAway('ann').wait(22_000);
    expect(room.table.host).toBe('bob');
    expect(room.comeBack('ann').table.host).toBe('ann');
  });

  test('stays with whoever it was passed to, or left to', () => {
    const room = new TestRoom().sit('ann', 'bob', 'cy');
    expect(room.must('ann', { type: 'pass-host', player: 1 }).wait(0).table.host).toBe('bob');
    expect(room.must('bob', { type: 'leave' }).wait(0).table.host).toBe('ann');
  });

  test('is not a stand-in’s to give away, nor can they put the creator out', () => {
    const room = new TestRoom().sit('ann', 'bob', 'cy').goAway('ann').wait(20_000);
    expect(room.send('bob', { type: 'put-out', player: 0 })).toMatchObject({ code: 'forbidden' });
    room.must('bob', { type: 'pass-host', player: 2 });
    expect(room.comeBack('ann').table.host).toBe('ann');
  });

  test('cannot be taken by a stand-in who chooses a supervised game', () => {
    const room = new TestRoom().sit('ann', 'bob').goAway('ann').wait(20_000);
    const command = { type: 'configure', game: 'bidding', options: CLASS } as const;
    expect(room.send('bob', command)).toMatchObject({ code: 'forbidden' });
    expect(room.comeBack('ann').must('ann', command).table.supervisor).toBe('ann');
  });

  test('comes back to a creator who was away while the others called time on the rematch', () => {
    const room = new TestRoom().sit('ann', 'bob').playOut().goAway('ann').wait(1000);
    room.must('bob', { type: 'rematch' }).must('bob', { type: 'last-call' });
    // The countdown ends before anyone stands in for the host.
    room.comeBack('ann').wait(10_000).goAway('ann').wait(10_000);
    expect(room.table).toMatchObject({ host: 'bob', start: null });
    expect(room.send('bob', { type: 'put-out', watcher: 'ann' }).ok).toBe(false);
    expect(room.comeBack('ann').table.host).toBe('ann');
  });

  test('stays with whoever the first release gave it to', () => {
    const room = new TestRoom().sit('bob');
    room.log.push(JSON.stringify({ at: room.now, table: { host: 'bob' } }));
    expect(membersOf(room.wake().table)).toEqual(['bob']);
  });

  test('is still the creator’s in a room that wakes after a stand-in has left', () => {
    const room = new TestRoom().sit('ann', 'bob', 'cy').goAway('ann').wait(20_000);
    expect(room.must('bob', { type: 'leave' }).wake().table).toMatchObject({
      host: 'cy',
      owner: 'ann',
    });
  });

  test('in a supervised game is always the first supervisor’s', () => {
    const room = new TestRoom(CLASS).sit('bob', 'cy');
    room.must('ann', { type: 'configure', game: 'plain' }).goAway('ann').wait(20_000);
    room.must('bob', { type: 'configure', game: 'bidding', options: CLASS }).wait(60_000);
    expect(room.table).toMatchObject({ host: 'ann', supervisor: 'ann' });
    expect(room.names).toEqual(['bob', 'cy']);
  });
});

describe('a supervised room', () => {
  test('starts a match only for its host', () => {
    const room = new TestRoom(CLASS).sit('bob', 'cy').playOut().goAway('ann');
    expect(room.send('bob', { type: 'rematch' })).toMatchObject({ code: 'not-host' });
    expect(room.send('bob', { type: 'start' })).toMatchObject({ code: 'not-host' });
    expect(room.wait(60_000).table.match).toBe(1);
  });

  test.each(['lobby', 'playing', 'finished'])(
    'gives one guest one seat and one id (%s)',
    (phase) => {
      const room = new TestRoom(CLASS).sit('bob', 'cy');
      if (phase === 'playing') room.must('ann', { type: 'start' });
      if (phase === 'finished') room.playOut();
      for (let time = 0; time < 79; time++) room.must('cy', { type: 'leave' }).sit('cy');
      expect(room.sit('di').table.seats).toMatchObject([
        { id: 0 },
        { id: 1, name: 'cy' },
        { id: 2 },
      ]);
    },
  );

  test('refuses a player’s offensive name, and takes any from its host', () => {
    const room = new TestRoom(CLASS).sit('bob');
    expect(room.send('cy', { type: 'sit', name: 'Rude' })).toMatchObject({ code: 'bad-request' });
    expect(room.must('ann', { type: 'rename', player: 0, name: 'Rude' }).names).toEqual(['Rude']);
  });

  test('goes on refusing offensive names when its game is changed', () => {
    const room = new TestRoom(CLASS).sit('bob').must('ann', { type: 'configure', game: 'plain' });
    expect(room.send('bob', { type: 'rename', player: 0, name: 'Rude' }).ok).toBe(false);
    expect(room.send('cy', { type: 'sit', name: 'Rude' }).ok).toBe(false);
  });

  test('is not started by a player whom the first release let ask for a rematch', () => {
    const room = new TestRoom(CLASS).sit('bob', 'cy').playOut();
    const seats = room.table.seats.map((player, seat) => ({ ...player, ready: seat === 0 }));
    room.act((stored, context) => change(stored, { seats }, context));
    expect(room.send('bob', { type: 'last-call' })).toMatchObject({ code: 'wrong-phase' });
  });

  test('keeps no name of a player who is removed in mid-match', () => {
    const room = new TestRoom(CLASS).sit('bob', 'cy').must('ann', { type: 'start' });
    room.must('ann', { type: 'remove', player: 1 });
    expect(room.table).toMatchObject({ forgotten: [1], seats: [{}, { name: '', asked: '' }] });
  });

  test('merges two players into the seat that is in use, under the first name', () => {
    const room = new TestRoom(CLASS)
      .sit('bob', 'cy')
      .must('bob-at-home', { type: 'sit', name: 'bob' });
    room.goAway('bob').must('ann', { type: 'merge', player: 2, into: 0 });
    expect(room.table).toMatchObject({
      merged: { 2: 0 },
      seats: [{}, { guest: 'bob-at-home', name: 'bob' }],
    });
    expect(room.comeBack('bob').sit('bob').table.seats[2]).toMatchObject({ id: 3 });
  });
});

test('someone who is put out loses their seats, and can do nothing more', () => {
  const room = new TestRoom({ shared: true })
    .sit('ann', 'bob')
    .must('bob', { type: 'sit', name: 'Bo' });
  room.must('ann', { type: 'put-out', player: 1 }).must('ann', { type: 'put-out', watcher: 'cy' });
  expect(room.names).toEqual(['ann']);
  expect(['ann', 'bob', 'cy'].map((guest) => isPutOut(room.table, guest))).toEqual([
    false,
    true,
    true,
  ]);
  expect(room.send('bob', { type: 'sit', name: 'Bob' })).toMatchObject({ code: 'forbidden' });
});

test.each(['lobby', 'match'])('whoever leaves a %s with only a bot in it is no member', (where) => {
  const room = new TestRoom({}, { game: 'plain' }).sit('ann').must('ann', { type: 'add-bot' });
  if (where === 'match') room.must('ann', { type: 'start' });
  expect(membersOf(room.table)).toEqual(['ann']);
  expect(membersOf(room.must('ann', { type: 'leave' }).table)).toEqual([]);
});
