// The answers of the routes of classes and homework.
import { roomCodeSchema } from '@tumbletile/server-kit';
import { DIFFICULTIES } from '@tumbletile/words/rules';
import * as z from 'zod';
import { MODES, WORD_STATES } from '../../rules/homework/index.ts';
import type * as Api from '../../rules/homework/index.ts';

const id = z.string();
const texts = z.array(z.string());
const mode = z.enum(MODES);
const until = z.string().nullable();

const rosterPupil = z.object({
  id,
  name: z.string(),
  card: z.int().describe('Counts the cards that the pupil has had. Only the latest works.'),
});

export const cardSchema: z.ZodType<Api.Card> = rosterPupil
  .extend({ key: z.string().describe('It is told only now: the server keeps a hash.') })
  .meta({ id: 'Card' });

export const classSchema: z.ZodType<Api.SchoolClass> = z.object({
  id,
  title: z.string(),
  owner: z.boolean().describe('The caller made the class, and is not a colleague.'),
  colleagues: z.int(),
  pupils: z.array(rosterPupil),
  assignments: z.array(
    z.object({
      id,
      title: z.string(),
      setAt: z.string(),
      until,
      pupils: texts.nullable().describe('`null` is the whole class.'),
      list: texts,
      mode,
      difficulty: z.enum(DIFFICULTIES),
      faceUp: z.boolean(),
      language: z.string(),
      exactLetters: z.boolean(),
      listOnly: z.boolean(),
      sentences: z.record(z.string(), z.string()),
    }),
  ),
});

export const progressSchema: z.ZodType<Api.Progress> = z.object({
  pupils: z.array(
    z.object({
      id,
      name: z.string(),
      words: z.record(
        z.string(),
        z.object({
          state: z.enum(WORD_STATES),
          attempts: texts.describe('Her latest 20 wrong spellings, each once.'),
        }),
      ),
    }),
  ),
});

const tally = z.object({ known: z.int(), missed: z.int(), unseen: z.int() });

export const termSchema: z.ZodType<Api.Term> = z.object({
  weeks: texts.describe('The Mondays of the weeks with homework or a lesson, the oldest first.'),
  pupils: z.array(z.object({ id, weeks: z.array(tally.nullable()) })),
  assignments: z.array(z.object({ id, notStarted: texts, done: texts })),
  words: z
    .array(
      z.object({
        word: z.string(),
        missed: z.int().describe('How many pupils still miss it.'),
        mistakes: z.array(z.object({ spelling: z.string(), pupils: z.int() })),
      }),
    )
    .describe('Those that are missed or were misspelt, the worst first.'),
});

export const pupilHomeSchema: z.ZodType<Api.PupilHome> = z.object({
  id,
  name: z.string(),
  classTitle: z.string(),
  assignments: z.array(
    z.object({
      id,
      title: z.string(),
      mode,
      until,
      known: z.int(),
      total: z.int(),
      done: z.boolean(),
    }),
  ),
});

export const spellingRoundSchema: z.ZodType<Api.SpellingRound> = z
  .object({
    id,
    language: z.string(),
    tiles: z.string().describe('What to spell with. Each can be used any number of times.'),
    words: z
      .array(z.object({ word: z.string(), sentence: z.string().optional() }))
      .describe('Those still to be spelt, the present one first.'),
    marks: z.array(z.object({ word: z.string(), known: z.boolean(), wrong: texts.optional() })),
    step: z.int().describe('How many answers the round has had.'),
  })
  .meta({ id: 'SpellingRound' });

export const nextRoundSchema: z.ZodType<Api.NextRound> = z.union([
  roomCodeSchema,
  z.object({ spelling: spellingRoundSchema }),
  z.object({ done: z.literal(true) }),
]);
