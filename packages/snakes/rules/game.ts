import { DEFAULT_FORMAT, type Game } from '@tumbletile/engine';
import * as z from 'zod';
import { CLASSIC } from './board.ts';
import { BOARD_NAMES } from './boards.ts';
import { snakesRules } from './rules.ts';
import type { SnakesEvent, SnakesMove, SnakesOptions, SnakesState, SnakesView } from './rules.ts';

const ROLL: SnakesMove = { type: 'roll' };

export const snakes: Game<SnakesOptions, SnakesState, SnakesMove, SnakesEvent, SnakesView> = {
  ...snakesRules,
  title: 'Snakes and Ladders',
  options: z.strictObject({
    startOffBoard: z.boolean().default(CLASSIC.startOffBoard),
    sixRollsAgain: z.boolean().default(CLASSIC.sixRollsAgain),
    overshoot: z.enum(['bounce', 'stay']).default(CLASSIC.overshoot),
    // It has no default, so that a classic match's options are those that every release reads.
    board: z.enum(BOARD_NAMES).optional(),
    turnSeconds: z.int().min(5).max(300).optional(),
  }),
  move: z.object({ type: z.literal('roll') }),
  quickOptions: { ...CLASSIC, turnSeconds: 15 },
  format: ({ turnSeconds }) => ({
    ...DEFAULT_FORMAT,
    sharedDevice: true,
    turnSeconds: turnSeconds ?? null,
  }),
  view: ({ order, squares, winner }) => ({ order, squares, winner }),
  timeoutMove: ROLL,
  bot: { pace: 1500, move: () => ROLL },
};
