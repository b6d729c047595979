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

export const reviewSchema: z.ZodType<Review> = z.object({
  deck: z.string(),
  total: z.int(),
  best: z
    .object({ score: z.int(), optimal: z.boolean() })
    .describe('The best score known with any accepted words.'),
  line: solutionSchema.describe('The best line in everyday words, under the match’s own rules.'),
});
