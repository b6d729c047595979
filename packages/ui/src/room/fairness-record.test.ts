import type { RoomState } from '@tumbletile/protocol';
import { beforeEach, expect, test } from 'vitest';
import { forgetEverything } from '../device/storage.ts';
import { recordCommitment, recordOf, recordOfReplay, recordOutcome } from './fairness-record.ts';

const CODE = 'K7M2PX';
const lobby = (commitment: string) => ({ phase: 'lobby', match: 1, commitment }) as RoomState;
const finished = (seats: number[]) =>
  ({
    ...lobby('aa'),
    phase: 'finished',
    nextCommitment: 'bb',
    replay: 'r1',
    you: { seats },
  }) as RoomState;

beforeEach(() => forgetEverything());

test('the first commitment that was seen for a match stands', () => {
  for (const commitment of ['aa', 'ff']) recordCommitment(CODE, lobby(commitment));
  expect(recordOf(CODE, 1)?.commitment).toBe('aa');
});

test('a room that goes back to its first match is recorded afresh', () => {
  for (const room of [lobby('aa'), finished([]), lobby('cc')]) recordCommitment(CODE, room);
  expect(recordOf(CODE, 1)?.commitment).toBe('cc');
  expect(recordOf(CODE, 2)).toBeNull();
});

test('a device that came after the end knows its seat for good, and claims no commitment', () => {
  for (const seats of [[1], []]) recordOutcome(CODE, finished(seats));
  expect(recordOfReplay('r1')).toMatchObject({
    commitment: null,
    outcome: { you: { seats: [1] } },
  });
});
