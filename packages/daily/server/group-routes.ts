import { cleanedBy, nameSchema } from '@tumbletile/protocol';
import { route, type Route, type Services } from '@tumbletile/server-kit';
import * as z from 'zod';
import { cleanTitle, GROUP_SIZE } from '../rules/index.ts';
import type { Group, GroupSummary } from '../rules/index.ts';
import { PAST_WEEKS } from './group-results.ts';
import { Groups } from './groups.ts';
import { dateSchema, languageSchema, todaySchema } from './schemas.ts';

const invite = z.string().max(200);
const dates = z.object({
  date: dateSchema.optional().describe('The puzzle’s date. It is `today` unless given.'),
  today: todaySchema,
});
const linkSchema = z.object({
  id: z.string(),
  invite: z.string().describe('Told only now. The page to pass on is `/group/ID#INVITE`.'),
});
const heading = { id: z.string(), title: z.string(), language: languageSchema };

const summarySchema: z.ZodType<GroupSummary> = z.object({
  ...heading,
  size: z.int(),
  finished: z.array(z.object({ name: z.string(), score: z.int(), you: z.boolean() })),
});

const memberSchema = z.object({
  id: z.string().describe('Names the member in this group alone.'),
  name: z.string(),
  you: z.boolean(),
  founder: z.boolean().describe('The member who has been in the group longest.'),
  playing: z.boolean().describe('Their try has begun and is not over.'),
  late: z.boolean().describe('Their try came from the archive, and adds nothing to the week.'),
  score: z.int().nullable().describe('`null` until their try is over.'),
  words: z.array(z.string()).nullable().describe('`null` until the caller’s own is over too.'),
  unique: z.array(z.string()).nullable().describe('Those of `words` that no one else found.'),
  week: z.int().describe('Their points from Monday up to and including `date`.'),
});

const weekSchema = z.object({
  monday: z.string(),
  winners: z.array(z.string()),
  points: z.int(),
  ended: z.boolean().describe('Its Sunday has ended everywhere.'),
});

const groupSchema: z.ZodType<Group> = z.object({
  ...heading,
  date: z.string(),
  today: z.string(),
  members: z.array(memberSchema).describe('The best score first, then in the order of joining.'),
  weeks: z.array(weekSchema).describe(`Those of the ${PAST_WEEKS} weeks before with a winner.`),
});

export function groupRoutes(services: Services): Route[] {
  const groups = new Groups(services);
  return [
    route({
      method: 'POST',
      path: '/api/groups',
      summary: 'Makes a group for the daily, with the caller as its first member',
      who: 'starter',
      body: z.object({
        title: cleanedBy(cleanTitle),
        name: nameSchema,
        language: languageSchema.default('en').describe('Whose daily the group plays.'),
      }),
      answer: linkSchema,
      handle: (call) => groups.create(call),
    }),
    route({
      method: 'GET',
      path: '/api/groups',
      summary: 'The caller’s groups, with the scores of one date',
      who: 'unmanaged',
      query: dates,
      answer: z.object({ groups: z.array(summarySchema) }),
      handle: (call) => groups.list(call),
    }),
    route({
      method: 'GET',
      path: '/api/groups/:id',
      summary: 'A group’s scores, words and weeks, for its members alone',
      who: 'unmanaged',
      query: dates,
      answer: groupSchema,
      handle: (call) => groups.read(call),
    }),
    route({
      method: 'POST',
      path: '/api/groups/:id/invitation',
      summary: 'Checks an invite, and says what it leads to',
      description: 'It changes nothing. It is a `POST` so that no proxy logs the invite.',
      who: 'anyone',
      body: z.object({ invite }),
      answer: z.object({
        title: z.string(),
        language: languageSchema,
        size: z.int(),
        member: z.boolean().describe('The caller has joined already.'),
      }),
      handle: (call) => groups.invitation(call),
    }),
    route({
      method: 'POST',
      path: '/api/groups/:id/members',
      summary: 'Joins a group',
      description: `It holds ${GROUP_SIZE}. A name that is taken gets a number. Joining again changes nothing.`,
      who: 'unmanaged',
      body: z.object({ name: nameSchema, invite }),
      answer: z.object({ id: z.string() }),
      handle: (call) => groups.join(call),
    }),
    route({
      method: 'DELETE',
      path: '/api/groups/:id/members/:member',
      summary: 'Leaves a group, or removes a member',
      description: '`member` is `me`, or a member’s `id`. Only the founder can remove another.',
      who: 'unmanaged',
      handle: (call) => groups.remove(call),
    }),
    route({
      method: 'POST',
      path: '/api/groups/:id/invite',
      summary: 'Replaces the invite, for the founder',
      who: 'unmanaged',
      answer: linkSchema,
      handle: (call) => groups.replaceInvite(call),
    }),
  ];
}
