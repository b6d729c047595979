import {
  commitmentTo,
  evolveAll,
  fairRandom,
  portableHmac,
  REPLAY_FORMAT,
  type Replay,
  type Step,
} from '@tumbletile/engine';
import { CLASSIC, snakesRules, type SnakesEvent } from '@tumbletile/snakes/rules';
import { findDiceDiscrepancy } from '@tumbletile/snakes/web/afterwards/record.ts';
import { expect, test } from 'vitest';
import { checkReplay, memoryOf, type Memory } from './check.ts';

function played(secret: string, nonces = ['a1', 'b2']): Replay {
  const random = fairRandom(portableHmac, { secret, nonces });
  const steps: Step[] = [{ type: 'open', events: [] }];
  let state = snakesRules.setup(CLASSIC, 2);
  while (state.winner === null) {
    const events = snakesRules.decide(state, state.turn, { type: 'roll' }, random) as SnakesEvent[];
    steps.push({ type: 'move', seat: state.turn, move: { type: 'roll' }, events });
    state = evolveAll(snakesRules, state, events);
  }
  const seats = ['Ana', 'Ben'].map((name, player) => ({ player, name, bot: false }));
  return {
    ...{ format: REPLAY_FORMAT, version: 1, id: '1', game: 'snakes', rulesVersion: 1, match: 1 },
    ...{
      dictionary: null,
      options: CLASSIC,
      finishedAt: '',
      helped: false,
      deal: { kind: 'random' },
    },
    ...{ seats, secret, commitment: commitmentTo(secret), nonces, steps },
    result: snakesRules.status(state).result!,
  };
}

const replay = played('01'.repeat(32));
const { commitment, result } = replay;
const memory: Memory = {
  room: { commitment, dealCommitment: null, result, you: { seats: [0], host: true } },
  shown: replay.steps.flatMap(({ events }) => events),
  witness: { code: 'K7M2PX', match: 1, commitment, nonces: ['a1'] },
};

test('a match that this device played is verified on every count', () => {
  expect(checkReplay(replay, findDiceDiscrepancy, memory)).toEqual({
    discrepancy: null,
    witnessed: true,
    contributed: true,
    compared: true,
  });
});

test('a replay alone claims nothing that only a witness could', () => {
  expect(checkReplay(replay, findDiceDiscrepancy, null)).toEqual({
    discrepancy: null,
    witnessed: false,
    contributed: false,
    compared: false,
  });
});

test('someone who gave up their seat does not look for their nonce', () => {
  const room = { ...memory.room, you: { seats: [], host: false } };
  const watcher = { ...memory, room, witness: { ...memory.witness!, nonces: ['c3'] } };
  expect(checkReplay(replay, findDiceDiscrepancy, watcher)).toMatchObject({
    discrepancy: null,
    contributed: false,
  });
});

test('a device that was there still holds the replay’s page to what it saw', () => {
  const later = memoryOf({ ...memory.witness!, outcome: { ...memory.room, replay: replay.id } });
  expect(checkReplay(replay, findDiceDiscrepancy, later)).toMatchObject({
    discrepancy: null,
    witnessed: true,
    contributed: true,
  });
  expect(checkReplay(played('02'.repeat(32)), findDiceDiscrepancy, later).discrepancy).toMatch(
    /commitment is not the one/,
  );
});

// Each of these replays agrees with itself, so only a device that was there can tell.
test.each<[string, Replay, Partial<Memory>, RegExp]>([
  ['another secret', played('02'.repeat(32)), {}, /commitment is not the one/],
  ['our nonce replaced', played(replay.secret, ['ff', 'b2']), {}, /was not used/],
  [
    'another result on screen',
    replay,
    { room: { ...memory.room, result: { standings: [[0, 1]], scores: null } } },
    /result is not/,
  ],
  [
    'a sealed deal dropped',
    replay,
    { room: { ...memory.room, dealCommitment: 'ab' } },
    /deal is not/,
  ],
  [
    'another die on screen',
    replay,
    { shown: memory.shown.with(0, { type: 'order-roll', seat: 0, die: 7 }) },
    /was shown .*"die":7/,
  ],
  ['a throw never shown', replay, { shown: memory.shown.slice(0, -2) }, /was shown nothing/],
])('a match with %s is not verified', (_, record, changes, reason) => {
  expect(checkReplay(record, findDiceDiscrepancy, null).discrepancy).toBeNull();
  expect(checkReplay(record, findDiceDiscrepancy, { ...memory, ...changes }).discrepancy).toMatch(
    reason,
  );
});
