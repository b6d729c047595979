// What the server sends over a socket. The types in packages/protocol hold these to the code.
import { EMOTES, REFUSAL_CODES, STRENGTHS } from '@tumbletile/protocol';
import type { Answer, Presence, RoomState, Talk } from '@tumbletile/protocol';
import { dealLabelSchema, phaseSchema } from '@tumbletile/server-kit';
import * as z from 'zod';

const seats = z.array(z.int());

export const failureSchema = z.object({
  code: z.enum(REFUSAL_CODES),
  message: z.string().describe('A sentence in English.'),
  reason: z.string().optional().describe('A stable key, from which a client can word it.'),
  params: z
    .record(z.string(), z.union([z.string(), z.number(), z.boolean(), z.array(z.string())]))
    .optional()
    .describe('The values in that wording.'),
});

const answer: z.ZodType<Answer> = z
  .union([
    z.object({ ok: z.literal(true), seat: z.int().optional() }),
    failureSchema.extend({ ok: z.literal(false) }),
  ])
  .describe('The acknowledgement of a `command`. It follows any update that the command caused.');

const seat = z
  .object({
    player: z.int().describe('An id that outlasts seat numbers.'),
    name: z.string(),
    bot: z.enum(STRENGTHS).nullable().describe('Set while a bot makes this seat’s moves.'),
    standIn: z.boolean().describe('The bot plays for someone who is away.'),
    left: z.boolean(),
    removed: z.literal(true).optional().describe('Beside `left`: it was the host’s doing.'),
    ready: z.boolean().describe('Has asked for the rematch.'),
    wins: z.int(),
  })
  .meta({ id: 'Seat' });

const settings = z
  .object({
    locked: z.boolean().describe('No one new may sit.'),
    chat: z.boolean(),
    leisurely: z.boolean().describe('It is played over days.'),
    public: z.boolean().describe('A quick match’s table.'),
    supervised: z.boolean().describe('The host takes no seat, and starts and stops every match.'),
    minSeats: z.int(),
    maxSeats: z.int(),
    sharedDevice: z.boolean().describe('One guest may hold several seats.'),
    forfeits: z
      .boolean()
      .describe('A seat that is given up drops out. Otherwise a bot plays it on.'),
  })
  .meta({ id: 'Settings' });

const room = z.object({
  seq: z.int().describe('The room’s version, which rises with each stored change.'),
  game: z.string(),
  options: z.unknown(),
  phase: phaseSchema,
  match: z.int().describe('From 1. Seat numbers do not change within a match.'),
  seats: z
    .array(seat)
    .describe('Someone who sits after a match has no part in `view` or `result`.'),
  benched: z
    .array(z.object({ player: z.int(), name: z.string(), mine: z.boolean() }))
    .describe('A shared device’s players who have no seat in this game, or at this full table.'),
  you: z.object({ seats, host: z.boolean() }),
  hostSeats: seats,
  settings,
  moves: seats.describe('For each seat, how many of its moves this match has accepted.'),
  waitingOn: seats.describe('The seats that may move.'),
  clock: z
    .object({
      kind: z.enum(['turn', 'match', 'last-call', 'start']),
      seconds: z.number(),
      msLeft: z.number().describe('As the update was sent.'),
    })
    .nullable(),
  graceMs: z.number().optional().describe('In a leisurely room: how long no one may be hurried.'),
  commitment: z.string().describe('The hash of this match’s secret, from the lobby on.'),
  secret: z.string().nullable().describe('`null` until the match has finished.'),
  nextCommitment: z.string().nullable(),
  deal: dealLabelSchema.nullable().describe('`null` when chance alone decides.'),
  dealCommitment: z.string().nullable().describe('The salted hash of a chosen deal.'),
  marks: z.array(z.string()).describe('What was noted about this match.'),
  helped: z.boolean().describe('Whether `helped` is among the marks.'),
  view: z.unknown().describe('What this connection may see of the game; `null` in the lobby.'),
  result: z
    .object({
      standings: z.array(seats).describe('Seats by place, best first. A group shares its place.'),
      scores: z.array(z.number()).nullable(),
    })
    .nullable(),
  replay: z.string().nullable().describe('The finished match’s, for those who may open it.'),
}) satisfies z.ZodType<RoomState>;

const events = z.array(z.looseObject({ type: z.string() }));

const update = z
  .union([
    room.extend({ whole: z.literal(true), events: events.describe('The match so far.') }),
    room.partial().extend({ seq: z.int(), events: events.describe('Since the last update.') }),
  ])
  .describe('The socket message `update`: the room whole, or its top-level fields that changed.');

const presence: z.ZodType<Presence> = z
  .object({
    away: seats.describe('The seats whose players have no connection.'),
    hostAway: z.boolean(),
    watchers: z.array(z.object({ id: z.string(), name: z.string().nullable() })),
  })
  .describe('The socket message `presence`. It is not stored, and does not move `seq`.');

const speaker = z.object({
  from: z.string().describe('The same for all that one guest says, and its `id` among watchers.'),
  name: z.string(),
  unnamed: z.literal(true).optional().describe('The speaker has given no name.'),
  seat: z.int().nullable(),
  player: z.int().nullable(),
  id: z.string().optional().describe('A stored message has one.'),
  earlier: z.literal(true).optional().describe('It was said before this connection had a seat.'),
});

const talk: z.ZodType<Talk> = z
  .union([speaker.extend({ text: z.string() }), speaker.extend({ emote: z.enum(EMOTES) })])
  .describe('The socket message `talk`.');

const notice = z
  .object({ text: z.string().nullable() })
  .describe('The socket message `notice`, from the admin to everyone. `null` takes it down.');

export const SERVER_MESSAGES = {
  Answer: answer,
  Update: update,
  Presence: presence,
  Talk: talk,
  Notice: notice,
};
