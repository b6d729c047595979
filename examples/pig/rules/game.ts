import { DEFAULT_FORMAT, type Game } from '@tumbletile/engine';
import * as z from 'zod';
import { pigRules, type PigEvent, type PigMove, type PigOptions, type PigState } from './rules.ts';

/** Up to a pot of 20, another roll gains more on average than it risks. */
const BOT_HOLDS_AT = 20;

export const pig: Game<
  PigOptions & { turnSeconds?: number },
  PigState,
  PigMove,
  PigEvent,
  PigState
> = {
  ...pigRules,
  title: 'Pig',
  options: z.strictObject({
    goal: z.int().min(10).max(200).default(50),
    turnSeconds: z.int().min(5).max(300).optional(),
  }),
  move: z.object({ type: z.enum(['roll', 'hold']) }),
  quickOptions: { goal: 50, turnSeconds: 15 },
  format: ({ turnSeconds = null }) => ({ ...DEFAULT_FORMAT, sharedDevice: true, turnSeconds }),
  view: (state) => state,
  timeoutMove: { type: 'roll' },
  bot: {
    pace: 400,
    move({ pot, scores, goal }, seat) {
      const enough = pot >= Math.min(BOT_HOLDS_AT, goal - (scores[seat] ?? 0));
      return { type: enough ? 'hold' : 'roll' };
    },
  },
};
