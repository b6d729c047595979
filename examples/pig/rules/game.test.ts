import { evolveAll } from '@tumbletile/engine';
import { testGame } from '@tumbletile/engine/testing';
import { expect, test } from 'vitest';
import { pig } from './game.ts';

testGame(pig);

test.each([
  { dice: [4, 5], after: { pot: 9, turn: 0 } },
  { dice: [4, 1], after: { pot: 0, turn: 1 } },
])('rolling $dice leaves $after', ({ dice, after }) => {
  const events = dice.map((die) => ({ type: 'rolled', seat: 0, die }) as const);
  expect(evolveAll(pig, pig.setup({ goal: 50 }, 2), events)).toMatchObject({
    ...after,
    scores: [0, 0],
  });
});
