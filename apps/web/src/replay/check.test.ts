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
import { expect, test } from 'vitest';
import { checkReplay, observedFrom, type Observed } from './check.ts';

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

const dice = { editions: () => [snakesRules] };
const replay = played('01'.repeat(32));
const { commitment, result } = replay;
const observed: Observed = {
  room: { commitment, dealCommitment: null, result, you: { seats: [0], host: true } },
  shown: replay.steps.flatMap(({ events }) => events),
  record: { code: 'K7M2PX', match: 1, commitment, nonces: ['a1'] },
};

test('a match that this device played is verified on every count', () => {
  expect(checkReplay(replay, dice, observed)).toEqual({
    discrepancy: null,
    sawCommitment: true,
    contributed: true,
    compared: true,
  });
});

test('a replay alone claims nothing that only a device that was there could', () => {
  expect(checkReplay(replay, dice, null)).toEqual({
    discrepancy: null,
    sawCommitment: false,
    contributed: false,
    compared: false,
  });
});

test('someone who gave up their seat does not look for their nonce', () => {
  const room = { ...observed.room, you: { seats: [], host: false } };
  const watcher = { ...observed, room, record: { ...observed.record!, nonces: ['c3'] } };
  expect(checkReplay(replay, dice, watcher)).toMatchObject({
    discrepancy: null,
    contributed: false,
  });
});

test('a device that was there still holds the replay’s page to what it saw', () => {
  const later = observedFrom({
    ...observed.record!,
    outcome: { ...observed.room, replay: replay.id },
  });
  expect(checkReplay(replay, dice, later)).toMatchObject({
    discrepancy: null,
    sawCommitment: true,
    contributed: true,
  });
  expect(checkReplay(played('02'.repeat(32)), dice, later).discrepancy).toMatch(
    /commitment is not the one/,
  );
});

// Each of these replays agrees with itself, so only a device that was there can tell.
test.each<[string, Replay, Partial<Observed>, RegExp]>([
  ['another secret', played('02'.repeat(32)), {}, /commitment is not the one/],
  ['our nonce replaced', played(replay.secret, ['ff', 'b2']), {}, /was not used/],
  [
    'another result on screen',
    replay,
    { room: { ...observed.room, result: { standings: [[0, 1]], scores: null } } },
    /result is not/,
  ],
  [
    'a sealed deal dropped',
    replay,
    { room: { ...observed.room, dealCommitment: 'ab' } },
    /deal is not/,
  ],
  [
    'another die on screen',
    replay,
    { shown: observed.shown.with(0, { type: 'order-roll', seat: 0, die: 7 }) },
    /was shown .*"die":7/,
  ],
  ['a throw never shown', replay, { shown: observed.shown.slice(0, -2) }, /was shown nothing/],
])('a match with %s is not verified', (_, record, changes, reason) => {
  expect(checkReplay(record, dice, null).discrepancy).toBeNull();
  expect(checkReplay(record, dice, { ...observed, ...changes }).discrepancy).toMatch(reason);
});

test('a replay is checked under the edition that it was played under, or not at all', () => {
  const changed = { ...snakesRules, version: 2, decide: () => [] };
  const both = { editions: () => [changed, snakesRules] };
  expect(checkReplay(replay, both, null).discrepancy).toBeNull();
  expect(checkReplay({ ...replay, rulesVersion: 2 }, both, null).discrepancy).toMatch(/^Step 2/);
  expect(() => checkReplay({ ...replay, rulesVersion: 3 }, both, null)).toThrow(/edition 3/);
});
