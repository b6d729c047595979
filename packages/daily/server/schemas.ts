import { cleanedBy, nameSchema } from '@tumbletile/protocol';
import { WORD_LANGUAGES } from '@tumbletile/words/rules';
import { shownOptionsSchema, solutionSchema } from '@tumbletile/words/server/answers.ts';
import * as z from 'zod';
import { refuse } from '../messages/index.ts';
import { isDate } from '../rules/index.ts';
import type { Challenge, Daily, DailyArchive, SentChallenge } from '../rules/index.ts';

export const playSchema = z.object({ name: nameSchema });
export const languageSchema = z.enum(WORD_LANGUAGES);
export const languageQuery = z.object({
  language: languageSchema
    .default('en')
    .describe('Each has its own puzzles, record and standings.'),
});
/** Counting weeks back from the very first years would leave the calendar. */
export const dateSchema = cleanedBy((text) =>
  isDate(text) && text >= '0001' ? text : refuse('bad-request', 'daily.not-a-date'),
);
export const todaySchema = z
  .string()
  .optional()
  .catch(undefined)
  .describe('The device’s date. One that is not today anywhere gives way to the date in UTC.');

const datedWords = z.array(z.object({ word: z.string(), points: z.int(), date: z.string() }));

const resultSchema = z
  .object({
    date: z.string(),
    room: z.string().describe('An unfinished try goes on in this room.'),
    score: z.int().nullable().describe('`null` until the try is over.'),
    total: z.int(),
    onTheDay: z.boolean().describe('Only such a try joins the standings and a streak.'),
  })
  .meta({ id: 'DailyResult' });

const standingsSchema = z.object({
  players: z.int(),
  best: z.array(z.object({ place: z.int(), name: z.string(), score: z.int(), you: z.boolean() })),
  scores: z.array(z.object({ score: z.int(), players: z.int() })),
  place: z.int().nullable(),
});

export const dailySchema: z.ZodType<Daily> = z.object({
  date: z.string(),
  options: shownOptionsSchema,
  total: z.int().describe('The value of the whole deck, which can be cleared.'),
  ended: z.boolean().describe('The date has ended everywhere.'),
  yours: resultSchema.extend({ words: z.array(z.string()).optional() }).nullable(),
  standings: standingsSchema,
  solution: solutionSchema
    .extend({ deck: z.string() })
    .nullable()
    .describe('`null` until the caller’s first try is over.'),
});

export const archiveSchema: z.ZodType<DailyArchive> = z.object({
  today: z
    .string()
    .describe('The date asked for if it is today somewhere, or else the date in UTC.'),
  dates: z.array(z.string()).describe('Those that can be played, 400 at most.'),
  history: z.array(resultSchema),
  streak: z.object({ current: z.int(), longest: z.int() }),
  bestWords: z
    .object({ longest: datedWords, highest: datedWords })
    .describe('Three of each at most.'),
  lastChallengeResult: z
    .int()
    .nullable()
    .describe('When a friend last finished one of the caller’s challenges, in ms since 1970.'),
});

const resultsSchema = z.array(
  z.object({
    name: z.string(),
    score: z.int(),
    helped: z.boolean(),
    practice: z.boolean().describe('They had seen the deck before.'),
    at: z.int().describe('In ms since 1970.'),
  }),
);

export const sentChallengeSchema: z.ZodType<SentChallenge> = z.object({
  id: z.string(),
  score: z.int(),
  total: z.int(),
  sentAt: z.int(),
  results: resultsSchema,
});

export const challengeSchema: z.ZodType<Challenge> = z.object({
  from: z.string(),
  score: z.int(),
  helped: z.boolean(),
  practice: z.literal(true).optional().describe('Its player had seen the deck before.'),
  total: z.int(),
  options: shownOptionsSchema,
  results: resultsSchema
    .optional()
    .describe('For the guest who made the link, once a friend has finished.'),
});
