import { evolveAll, seededRandom, type Game } from '@tumbletile/engine';
import { isRefusal } from '@tumbletile/protocol';
import { moveOf } from '@tumbletile/words/rules';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createFeatures } from './features.ts';

/** A game that joins the registry adds the moves that random play picks from. */
const MOVES: Record<string, unknown[]> = {
  snakes: [{ type: 'roll' }],
  words: (['draw', 'start', 'end', 'score', 'discard', 'take-back'] as const).map(moveOf),
};

function frozen<Value>(value: Value): Value {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

function playAtRandom(
  game: Game,
  options: unknown,
  seats: number,
  seed: number,
  keep: (state: unknown) => unknown,
) {
  const [chance, whim] = [seededRandom(seed), seededRandom(~seed)];
  const pick = <Item>(items: Item[]) => items[whim.below(items.length)]!;
  const empty = game.setup(options, seats);
  const events = game.open(empty, chance, null);
  let state = keep(evolveAll(game, empty, events));
  for (let tries = 0; tries < 20_000 && !game.status(state).result; tries++) {
    const step = game.decide(
      state,
      pick(game.status(state).waitingOn),
      game.move.parse(pick(MOVES[game.id]!)),
      chance,
    );
    if (isRefusal(step)) continue;
    events.push(...step);
    state = keep(evolveAll(game, state, step));
  }
  return { state, events, result: game.status(state).result };
}

describe.each(createFeatures().flatMap(({ games = [] }) => games))('$id', (game) => {
  const usual = game.options.parse({});
  const { minSeats, maxSeats } = game.format(usual);
  const matches = fc.tuple(
    fc.constantFrom(usual, game.quickOptions),
    fc.integer({ min: minSeats, max: maxSeats }),
    fc.integer(),
  );
  const always = (holds: (options: unknown, seats: number, seed: number) => void) =>
    fc.assert(
      fc.property(matches, (match) => holds(...match)),
      { numRuns: 15 },
    );

  test('ends under random play, with every seat placed once and no state changed in place', () => {
    always((options, seats, seed) => {
      const { result } = playAtRandom(game, options, seats, seed, frozen);
      expect(result!.standings.flat().sort()).toEqual([...Array(seats).keys()]);
    });
  });

  test('gives the same match again from the same chance and moves, with its state kept as JSON', () => {
    always((options, seats, seed) => {
      const throughJson = playAtRandom(game, options, seats, seed, (state) =>
        JSON.parse(JSON.stringify(state)),
      );
      expect(throughJson).toEqual(playAtRandom(game, options, seats, seed, (state) => state));
    });
  });

  test('is rebuilt from its events alone, so a refusal has left no trace', () => {
    always((options, seats, seed) => {
      const { state, events } = playAtRandom(game, options, seats, seed, (kept) => kept);
      expect(evolveAll(game, game.setup(options, seats), events)).toEqual(state);
    });
  });

  test('has a clock in a quick match', () => {
    const { turnSeconds, matchSeconds } = game.format(game.options.parse(game.quickOptions));
    expect(turnSeconds ?? matchSeconds).toBeGreaterThan(0);
  });
});
