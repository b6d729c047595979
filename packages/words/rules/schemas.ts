import { WORD_LANGUAGES } from '@tumbletile/lexicon/languages';
import { issueOf } from '@tumbletile/protocol';
import * as z from 'zod';
import { refuse } from '../messages/index.ts';
import type { WordsMove } from './moves.ts';
import { CLASSIC, DECK_SIZES, DIFFICULTIES, type WordsOptions } from './options.ts';
import { entriesSchema, listIn } from './list/schema.ts';

export const optionsSchema: z.ZodType<WordsOptions> = z
  .strictObject({
    tiles: z.int().min(DECK_SIZES.min).max(DECK_SIZES.max).default(DECK_SIZES.usual),
    preview: z.int().min(0).max(DECK_SIZES.max).optional(),
    freeDiscard: z.boolean().default(CLASSIC.freeDiscard),
    takeBack: z.boolean().default(CLASSIC.takeBack),
    matchSeconds: z.int().min(30).max(3600).optional(),
    classroom: z.boolean().optional(),
    builtIn: z.boolean().optional(),
    language: z.enum(WORD_LANGUAGES).optional(),
    list: entriesSchema.optional(),
    exactLetters: z.boolean().optional(),
    listOnly: z.boolean().optional(),
    difficulty: z.enum(DIFFICULTIES).optional(),
    showList: z.boolean().optional(),
  })
  .superRefine((options, context) => {
    const option = (['exactLetters', 'listOnly'] as const).find((name) => options[name]);
    if (option && !options.list)
      context.addIssue(issueOf(refuse('bad-request', 'words.list.needed', { option })));
  })
  .transform((options, context) => ({
    ...options,
    ...(options.list && { list: listIn(options.list, options, context) }),
    // A list's words can hardly be found blind, so its decks lie face up unless the host says not.
    preview: options.preview ?? (options.list ? DECK_SIZES.max : CLASSIC.preview),
  }));

export const moveSchema: z.ZodType<WordsMove> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('place'), at: z.enum(['start', 'end']) }),
  z.object({ type: z.enum(['draw', 'score', 'discard', 'take-back', 'give-up']) }),
]);
