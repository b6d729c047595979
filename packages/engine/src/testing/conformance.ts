import { isRefusal, type AnyEvent, type Result } from '@tumbletile/protocol';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as z from 'zod';
import { jsonEqual } from '../equal.ts';
import type { Game } from '../game.ts';
import { seededRandom } from '../random.ts';
import { evolveAll } from '../replay.ts';

type Schema = z.core.JSONSchema.JSONSchema;

/** Every value of a schema that is made of unions, objects, literals and bounded whole numbers. */
function valuesOf(schema: Schema): unknown[] {
  const { anyOf = schema.oneOf, properties, minimum = 0, maximum = 0 } = schema;
  if (anyOf) return anyOf.flatMap(valuesOf);
  if (schema.type === 'integer')
    return Array.from({ length: maximum - minimum + 1 }, (_, step) => minimum + step);
  if (!properties) return schema.enum ?? [schema.const];
  return Object.entries(properties).reduce<object[]>(
    (partial, [key, field]) =>
      partial.flatMap((rest) =>
        valuesOf(field as Schema).map((value) => ({ ...rest, [key]: value })),
      ),
    [{}],
  );
}

function movesOf(game: Game): unknown[] {
  return valuesOf(z.toJSONSchema(game.move)).filter((move) => !jsonEqual(move, game.forfeit));
}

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
): { state: unknown; events: AnyEvent[]; result: Result | null } {
  const [chance, choice] = [seededRandom(seed), seededRandom(~seed)];
  const pick = <Item>(items: Item[]): Item => items[choice.below(items.length)] as Item;
  const moves = movesOf(game);
  const empty = game.setup(options, seats);
  const events = game.open(empty, chance, null);
  let state = keep(evolveAll(game, empty, events));
  for (let tries = 0; tries < 20_000 && !game.status(state).result; tries++) {
    const step = game.decide(state, pick(game.status(state).waitingOn), pick(moves), chance);
    if (isRefusal(step)) continue;
    events.push(...step);
    state = keep(evolveAll(game, state, step));
  }
  return { state, events, result: game.status(state).result };
}

/** Declares the tests that every game must pass. */
export function testGame(game: Game): void {
  const usual = game.options.parse({});
  const { minSeats, maxSeats } = game.format(usual);
  const matches = fc.tuple(
    fc.constantFrom(usual, game.quickOptions),
    fc.integer({ min: minSeats, max: maxSeats }),
    fc.integer(),
  );
  const always = (holds: (options: unknown, seats: number, seed: number) => void): void =>
    fc.assert(
      fc.property(matches, (match) => holds(...match)),
      { numRuns: 15 },
    );

  test('ends under random play, with every seat placed once and no state changed in place', () => {
    always((options, seats, seed) => {
      const { result } = playAtRandom(game, options, seats, seed, frozen);
      expect(result?.standings.flat().sort()).toEqual([...Array(seats).keys()]);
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
}
