import { nameSchema } from '@tumbletile/protocol';
import { shownOptionsSchema, solutionSchema } from '@tumbletile/words/server/answers.ts';
import * as z from 'zod';
import type { Challenge, Daily, DailyArchive } from '../rules/index.ts';

export const playSchema = z.object({ name: nameSchema });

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
  yours: resultSchema.nullable(),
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
});

export const challengeSchema: z.ZodType<Challenge> = z.object({
  from: z.string(),
  score: z.int(),
  helped: z.boolean(),
  practice: z.literal(true).optional().describe('Its player had seen the deck before.'),
  total: z.int(),
  options: shownOptionsSchema,
});
