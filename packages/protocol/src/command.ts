import * as z from 'zod';
import { issueOf } from './parse.ts';
import { isRefusal, type Refusal } from './refusal.ts';
import { EMOTES } from './talk.ts';
import { cleanChat, cleanName } from './text.ts';
import { STRENGTHS } from './update.ts';

export function cleanedBy(clean: (raw: string) => string | Refusal): z.ZodType<string, string> {
  return z.string().transform((raw, context) => {
    const text = clean(raw);
    if (!isRefusal(text)) return text;
    context.addIssue(issueOf(text));
    return z.NEVER;
  });
}

export const nameSchema = cleanedBy(cleanName);

const nonce = z
  .string()
  .regex(/^[\da-f]{0,64}$/i, 'A nonce is up to 64 hex digits.')
  .toLowerCase()
  .optional();
const flag = z.boolean().optional();
const guestId = z.string().max(64);
const count = z.int().nonnegative();
const gameAndOptions = { game: z.string().max(40), options: z.unknown().optional() };

export const commandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('move'), match: count, seat: count, n: count, move: z.unknown() }),
  z.object({ type: z.literal('sync'), seq: z.int() }),
  z.object({ type: z.literal('sit'), name: nameSchema, nonce, another: flag }),
  z.object({ type: z.literal('rematch'), nonce }),
  // Gives up one of the sender's seats, or all of them.
  z.object({ type: z.literal('leave'), player: count.optional() }),
  // From a player who is kept waiting, for a move or for the rematch: puts the others on a clock.
  z.object({ type: z.literal('last-call') }),

  // The host's commands. A seat's own player may also rename it, unless the room is supervised.
  z.object({ type: z.literal('start') }),
  z.object({
    type: z.literal('add-bot'),
    strength: z.enum(STRENGTHS).optional(),
    name: nameSchema.optional(),
  }),
  z.object({ type: z.literal('remove'), player: count, forget: flag }),
  z.object({ type: z.literal('put-out'), player: count.optional(), watcher: guestId.optional() }),
  z.object({ type: z.literal('pass-host'), player: count }),
  z.object({ type: z.literal('rename'), player: count, name: nameSchema }),
  z.object({ type: z.literal('hand-to-bot'), player: count }),
  z.object({ type: z.literal('give-seat'), player: count, watcher: guestId, all: flag }),
  // Sets the game and all of its options. After a match, it opens the lobby of the next.
  z.object({ type: z.literal('configure'), ...gameAndOptions }),
  z.object({ type: z.literal('settings'), locked: flag, chat: flag, leisurely: flag }),
  // In a supervised room only.
  z.object({ type: z.literal('stop') }),
  z.object({ type: z.literal('merge'), player: count, into: count }),

  // Not stored, but for a leisurely room's chat.
  z.object({ type: z.literal('chat'), text: cleanedBy(cleanChat) }),
  z.object({ type: z.literal('emote'), emote: z.enum(EMOTES) }),
  // Gives a watcher a name, so that the host can tell who they are.
  z.object({ type: z.literal('introduce'), name: nameSchema }),
  // Whether this connection's page is in view, as it is taken to be at first.
  z.object({ type: z.literal('attention'), looking: z.boolean() }),
]);

export type Command = z.output<typeof commandSchema>;
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;

export const createRoomSchema = z.object(gameAndOptions);
export const quickMatchSchema = z.object({ game: gameAndOptions.game, name: nameSchema });
export const claimTransferSchema = z.object({ key: z.string().max(200) });
