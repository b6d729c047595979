import { expect, test } from 'vitest';
import { findEdition, UnknownRules } from './editions.ts';
import { editionIn, parseEntry } from './format-1.ts';
import { replayOf } from './room/replay-of.ts';
import { bidding } from './testing/bidding.ts';
import { TestRoom } from './testing/test-room.ts';
import { findDiscrepancy } from './verify.ts';

function midMatch(): TestRoom {
  return new TestRoom().sit('ann', 'bob').must('ann', { type: 'start' }).bid(0);
}

test('a match plays on and verifies under its own rules, and the next has the new ones', () => {
  const room = midMatch();
  const { view } = room.seenBy('ann');
  const upgraded = { ...bidding(10), earlier: [bidding(1)] };
  room.games.set('bidding', upgraded);
  room.room = room.wake();
  expect(room.seenBy('ann').view).toEqual(view);

  const replay = replayOf(room.playOut().room)!;
  expect(
    findDiscrepancy(replay, findEdition(upgraded, editionIn(replay), replay.options)!),
  ).toBeNull();
  expect(findDiscrepancy(replay, upgraded)).toContain('The result');

  room.must('ann', { type: 'rematch' }).must('bob', { type: 'rematch' }).playOut();
  expect(replayOf(room.room)!.rulesVersion).toBe(10);
});

test('a fingerprint picks among editions of one version', () => {
  const [older, newer] = ['a', 'b'].map((hash) => ({ ...bidding(), fingerprint: () => hash }));
  const game = { ...newer!, earlier: [older!] };
  const find = (fingerprint: string) => findEdition(game, { rulesVersion: 1, fingerprint }, {});
  expect(['a', 'b', 'unknown'].map(find)).toEqual([older, game, game]);
});

test('a room whose rules or game have gone says so', () => {
  const room = midMatch();
  room.games.set('bidding', bidding(2));
  expect(() => room.wake()).toThrow(new UnknownRules('bidding', 1));
  room.games.clear();
  expect(() => room.wake()).toThrow(new UnknownRules('bidding'));
});

test('an entry of format 1 keeps its hint, its dictionary and its one try that counts', () => {
  const label = { kind: 'daily', date: '2026-01-01', counts: true };
  const whole = { host: 'ann', helped: true, preset: { label }, start: { dictionary: 'abc' } };
  expect(parseEntry(JSON.stringify({ at: 1, whole })).whole).toMatchObject({
    owner: 'ann',
    marks: ['helped'],
    preset: { label, laterLabel: { counts: false }, screenNames: true },
    start: { fingerprint: 'abc' },
  });
});
