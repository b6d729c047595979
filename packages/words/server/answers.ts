import * as z from 'zod';
import { DIFFICULTIES, type WordsOptions } from '../rules/index.ts';
import type { Hint, Review } from '../solver/index.ts';

const actionSchema = z.enum(['draw', 'start', 'end', 'score', 'discard', 'take-back', 'give-up']);

/** A match's options as they are shown, with every default filled in. */
export const shownOptionsSchema: z.ZodType<WordsOptions> = z
  .looseObject({
    tiles: z.int(),
    preview: z.int(),
    freeDiscard: z.boolean(),
    takeBack: z.boolean(),
    difficulty: z.enum(DIFFICULTIES).optional(),
  })
  .meta({ id: 'ShownWordsOptions' });

export const solutionSchema = z.object({
  score: z.int(),
  optimal: z.boolean(),
  words: z.array(z.string()),
  actions: z.array(actionSchema),
});

export const hintSchema: z.ZodType<Hint> = z.object({
  action: actionSchema.describe('It is `give-up` when no everyday word is left to be made.'),
  word: z.string().nullable().describe('The word that the line scores next.'),
  score: z.int().describe('The score at the end of the line.'),
  moves: z.int().describe('The hint is for the board as it stood after this many moves.'),
});

const turningPointSchema = z.object({
  move: z.int().describe('The index among the seat’s moves, from 0. Giving up is a move.'),
  lost: z.int().describe('The points that it is proven to have put out of reach.'),
  played: actionSchema,
  better: actionSchema,
  kind: z.enum(['slip', 'luck']).describe('A `slip` is one that the tiles in sight gave away.'),
  reach: z.int().describe('The final score that `better` kept within reach.'),
  line: solutionSchema
    .nullable()
    .describe('The way there from before the move, or `null` if it has a word unfit for children.'),
  everyday: z.boolean().describe('Whether the line keeps to everyday words.'),
});

export const verdictSchema = z.object({
  verdict: z.enum(['too-short', 'scores', 'stays', 'discards']),
});

export const reviewSchema: z.ZodType<Review> = z.object({
  deck: z.string(),
  total: z.int(),
  best: z
    .object({ score: z.int(), optimal: z.boolean() })
    .describe('The best score known with any accepted words.'),
  line: solutionSchema.describe('The best line in everyday words, under the match’s own rules.'),
  turningPoints: z
    .array(turningPointSchema)
    .optional()
    .describe('With `seat`: up to three moves that cost it the most, the costliest first.'),
});
