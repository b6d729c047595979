import * as z from 'zod';
import { releasedReplayFields } from './format-1.ts';
import { REPLAY_FORMAT, type Replay } from './replay.ts';

const hash = z.string().regex(/^[\da-f]{64}$/, 'must be 64 lower-case hex digits');
const count = z.int().nonnegative();

// An event is kept whole, since it is checked against the one that the rules give.
const events = z.array(z.looseObject({ type: z.string() }));

const step = z.discriminatedUnion('type', [
  z.object({ type: z.enum(['open', 'admit', 'stop']), events }),
  z.object({
    type: z.literal('move'),
    seat: count,
    move: z.unknown(),
    by: z.enum(['bot', 'clock']).optional(),
    events,
  }),
]);

const deal = z
  .looseObject({
    kind: z.string().regex(/^[a-z-]{1,40}$/, 'must be a short lower-case name'),
    content: z.string().optional(),
    commitment: hash.optional(),
  })
  .refine(
    ({ kind, content, commitment }) => kind === 'random' || Boolean(content && commitment),
    'must have a content and a commitment, unless it is random',
  );

/** The shape of a replay file. Its options and moves are for the game's own schemas. */
export const replaySchema: z.ZodType<Replay> = z.object({
  format: z.literal(REPLAY_FORMAT),
  version: z.literal(1),
  id: z.string(),
  game: z.string(),
  rulesVersion: count,
  ...releasedReplayFields(),
  options: z.unknown(),
  match: count,
  finishedAt: z.string(),
  seats: z.array(z.object({ player: count, name: z.string(), bot: z.boolean() })),
  commitment: hash,
  secret: hash,
  nonces: z.array(z.string().regex(/^[\da-f]{0,64}$/, 'must be up to 64 lower-case hex digits')),
  deal,
  marks: z.array(z.string()).optional(),
  steps: z.array(step),
  result: z.object({ standings: z.array(z.array(count)), scores: z.array(count).nullable() }),
});
