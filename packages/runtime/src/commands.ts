import { handleCommand } from '@tumbletile/engine';
import { commandSchema, isRefusal, parse } from '@tumbletile/protocol';
import type { Answer, Refusal } from '@tumbletile/protocol';
import type { Job } from './command-queue.ts';
import type { Connection } from './connection.ts';
import type { LiveRoom } from './live-room.ts';
import { refuse } from './messages/index.ts';
import type { Steps } from './time-slices.ts';

/** `stored` is the length of what the command wrote to the store. */
export type Reply = (answer: Answer, stored?: number) => void;

const OK: Answer = { ok: true };
const ONLY_A_SCREEN = refuse('forbidden', 'room.screen-only');

/** The job that carries out and answers a command, unless it can be refused without queueing. */
export function jobFor(
  input: unknown,
  connection: Connection,
  reply: Reply,
  live: LiveRoom,
): Job | Refusal {
  const { guest, screen, givenName } = connection;
  const command = parse(commandSchema, input, 'A command');
  if (isRefusal(command)) return command;
  if (command.type === 'sync') {
    if (live.isOwedResend(connection)) return { kind: 'local', done: () => reply(OK) };
    return {
      kind: 'read',
      done(refusal) {
        if (!refusal && live.room.seq !== command.seq) live.resend(connection);
        reply(refusal ?? OK);
      },
    };
  }
  if (screen) return ONLY_A_SCREEN;
  if (command.type === 'chat' && connection.managed) return refuse('chat-off', 'room.chat-off');
  if (command.type === 'attention') {
    live.setLooking(connection, command.looking);
    return { kind: 'local', done: () => reply(OK) };
  }
  if (command.type === 'chat' || command.type === 'emote' || command.type === 'introduce') {
    const done = (): Steps => live.talk.take(command, guest, reply);
    return { kind: 'local', from: connection, overtakes: true, done };
  }
  return {
    kind: 'change',
    // Talk waits for what may change who is speaking, but not for play.
    from: command.type === 'move' || command.type === 'rematch' ? undefined : connection,
    change(room, context) {
      if (command.type !== 'sit' || !givenName) return handleCommand(room, guest, command, context);
      const unscreened = { ...context, isOffensive: () => false };
      return handleCommand(room, guest, { ...command, name: givenName }, unscreened);
    },
    done(decision, stored) {
      if (!decision.ok) reply(decision);
      else reply(decision.seat === undefined ? OK : { ok: true, seat: decision.seat }, stored);
    },
  };
}
