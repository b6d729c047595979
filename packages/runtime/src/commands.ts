import {
  allowsChat,
  handleCommand,
  isPutOut,
  PUT_OUT,
  screenName,
  seatsOf,
  type GuestId,
} from '@tumbletile/engine';
import { commandSchema, isRefusal, parse } from '@tumbletile/protocol';
import type { Answer, CommandOf, Refusal } from '@tumbletile/protocol';
import type { Job } from './command-queue.ts';
import type { Connection } from './connection.ts';
import type { LiveRoom } from './live-room.ts';
import { refuse } from './messages/index.ts';
import type { Shared } from './shared.ts';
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
  shared: Shared,
): Job | Refusal {
  const { guest, screen } = connection;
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
  if (command.type === 'chat' || command.type === 'emote' || command.type === 'introduce') {
    return {
      kind: 'local',
      *done() {
        reply(yield* talk(command, guest, live, shared));
      },
    };
  }
  return {
    kind: 'change',
    change: (room, context) => handleCommand(room, guest, command, context),
    done(decision, stored) {
      if (!decision.ok) reply(decision);
      else reply(decision.seat === undefined ? OK : { ok: true, seat: decision.seat }, stored);
    },
  };
}

/** Chat, emotes and a watcher's name. None of it is stored. */
function* talk(
  command: CommandOf<'chat' | 'emote' | 'introduce'>,
  guest: GuestId,
  live: LiveRoom,
  shared: Shared,
): Steps<Answer> {
  const { room, code } = live;
  if (isPutOut(room.table, guest)) return PUT_OUT;
  if (command.type === 'chat' && !allowsChat(room)) return refuse('chat-off', 'room.chat-off');
  if (!shared.talkLimiter.take(`${code} ${guest}`))
    return refuse('rate-limited', 'room.talking-fast');

  if (command.type === 'introduce') {
    const refusal = screenName(room, command.name, shared);
    if (refusal) return refusal;
    yield* live.introduce(guest, command.name);
    return OK;
  }

  const [seat = null] = seatsOf(room.table, guest);
  const player = seat === null ? undefined : room.table.seats[seat];
  const said = {
    from: guest,
    name: player?.name ?? live.presence.nameOf(guest) ?? 'Someone',
    seat,
    player: player?.id ?? null,
    ...(command.type === 'chat' ? { text: command.text } : { emote: command.emote }),
  };
  shared.peers?.tell({ type: 'talk', code, talk: said });
  yield* live.broadcaster.sendToAll({ name: 'talk', body: said });
  return OK;
}
