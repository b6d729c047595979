import {
  commitmentTo,
  evolveAll,
  fairRandom,
  portableHmac,
  REPLAY_FORMAT,
} from '@tumbletile/engine';
import { expect, test } from 'vitest';
import {
  CLASSIC,
  createWordsRules,
  eventFor,
  moveOf,
  type Action,
  type SeenEvent,
  type WordsEvent,
  type WordsReplay,
} from '../../rules/index.ts';
import { findWordsDiscrepancy } from './discrepancy.ts';

/** A race in which each seat scores its first three tiles, and what the first seat was shown of it. */
function race(): { replay: WordsReplay; shown: SeenEvent[] } {
  const rules = createWordsRules(() => (word) => (word.length < 3 ? 'too-short' : 'scores'));
  const options = { ...CLASSIC, tiles: 10 };
  const seed = { secret: 'ab'.repeat(32), nonces: ['01', '02'], match: 1 };
  const random = fairRandom(portableHmac, seed);
  const steps: WordsReplay['steps'] = [
    { type: 'open', events: rules.open(rules.setup(options, 2), random, null) },
  ];
  let state = evolveAll(rules, rules.setup(options, 2), steps[0]!.events);
  for (const action of [
    'draw',
    'end',
    'draw',
    'end',
    'draw',
    'end',
    'score',
    'give-up',
  ] as Action[]) {
    for (const seat of [0, 1]) {
      const events = rules.decide(state, seat, moveOf(action), random) as WordsEvent[];
      steps.push({ type: 'move', seat, move: moveOf(action), events });
      state = evolveAll(rules, state, events);
    }
  }
  const replay = {
    ...seed,
    format: REPLAY_FORMAT,
    options,
    steps,
    seats: [{ name: 'Ada' }, { name: 'Ben' }],
    commitment: commitmentTo(seed.secret),
    deal: { kind: 'random' },
    result: rules.status(state).result,
  } as WordsReplay;
  const events = steps.flatMap((step) => step.events);
  return {
    replay,
    shown: events.flatMap((event) => eventFor(state, event, { seats: [0], host: false }) ?? []),
  };
}

test('a genuine race agrees with what a racer was shown, and with a stranger who saw nothing', () => {
  const { replay, shown } = race();
  expect(findWordsDiscrepancy(replay, shown)).toBeNull();
  expect(findWordsDiscrepancy(replay, [])).toBeNull();
});

test.each([
  { what: 'another tile', type: 'drew', seat: 0, change: { tile: '!' } },
  { what: 'other points for a rival', type: 'scored', seat: 1, change: { points: 99 } },
])('a device that was shown $what disagrees', ({ type, seat, change }) => {
  const { replay, shown } = race();
  const index = shown.findIndex((event) => event.type === type && event.seat === seat);
  const altered = shown.with(index, { ...shown[index]!, ...change });
  expect(findWordsDiscrepancy(replay, altered)).toContain(JSON.stringify(altered[index]));
});
