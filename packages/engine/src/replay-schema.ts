import * as z from 'zod';
import { releasedReplayFields } from './format-1.ts';
import { REPLAY_FORMAT, type Replay } from './replay.ts';

const LONGEST_OPTIONS = 100_000;

/** Like `z.array`, but it stops at the first bad item: an issue for each of millions takes gigabytes. */
function listOf<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  return z.array(z.unknown()).transform((given, context) => {
    const items: Item[] = [];
    for (const value of given) {
      const { data, error } = item.safeParse(value);
      const [issue] = error?.issues ?? [];
      if (issue) {
        context.addIssue({ ...issue, path: [items.length, ...issue.path] });
        return z.NEVER;
      }
      items.push(data as Item);
    }
    return items;
  });
}

const hash = z.string().regex(/^[\da-f]{64}$/, 'must be 64 lower-case hex digits');
const count = z.int().nonnegative();

// An event is kept whole, since it is checked against the one that the rules give.
const events = listOf(z.looseObject({ type: z.string() }));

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
  game: z.string().max(40),
  rulesVersion: count,
  ...releasedReplayFields(),
  options: z
    .unknown()
    .refine(
      (options) => JSON.stringify(options ?? {}).length <= LONGEST_OPTIONS,
      'are far longer than any game has',
    ),
  match: count,
  finishedAt: z.string(),
  seats: listOf(z.object({ player: count, name: z.string(), bot: z.boolean() })),
  commitment: hash,
  secret: hash,
  nonces: listOf(z.string().regex(/^[\da-f]{0,64}$/, 'must be up to 64 lower-case hex digits')),
  deal,
  marks: listOf(z.string()).optional(),
  steps: listOf(step),
  result: z.object({ standings: listOf(listOf(count)), scores: listOf(count).nullable() }),
});
