import {
  allowsChat,
  isLeisurely,
  isPutOut,
  PUT_OUT,
  screenName,
  seatsOf,
} from '@tumbletile/engine';
import type { GuestId } from '@tumbletile/engine';
import type { CommandOf, Refusal, Talk } from '@tumbletile/protocol';
import type { Reply } from './commands.ts';
import type { Connection } from './connection.ts';
import type { LiveRoom } from './live-room.ts';
import { refuse } from './messages/index.ts';
import { UNAVAILABLE } from './refusals.ts';
import type { Shared } from './shared.ts';
import type { Steps } from './time-slices.ts';

type TalkCommand = CommandOf<'chat' | 'emote' | 'introduce'>;

/** One room's chat, emotes and watchers' names. Only a leisurely room's chat is stored. */
export class RoomTalk {
  /** Writes and reads go one at a time, so that messages keep their order. No move waits for them. */
  #storing: Promise<unknown> = Promise.resolve();
  readonly #unseated = new WeakSet<Connection>();

  constructor(
    private readonly live: LiveRoom,
    private readonly shared: Shared,
  ) {}

  *take(command: TalkCommand, guest: GuestId, reply: Reply): Steps {
    const refusal = this.#whyNot(command, guest);
    if (refusal) return reply(refusal);
    if (command.type === 'introduce') yield* this.live.introduce(guest, command.name);
    else if (command.type === 'chat' && isLeisurely(this.live.room))
      return this.#store(this.#talkOf(command, guest), reply);
    else yield* this.#broadcast(this.#talkOf(command, guest));
    reply({ ok: true });
  }

  /** Sends the stored messages to a player who has just connected. Anyone else must sit first. */
  sendEarlier(connection: Connection): void {
    const { code, room, connections } = this.live;
    const seated = !connection.screen && seatsOf(room.table, connection.guest).length > 0;
    if (!seated) return void this.#unseated.add(connection);
    if (!isLeisurely(room) || !allowsChat(room)) return;
    const send = async (): Promise<void> => {
      const lines = connections.has(connection) ? await this.shared.chatLog?.read(code) : [];
      for (const { said } of connections.has(connection) ? (lines ?? []) : []) {
        const talk = JSON.parse(said) as Talk;
        // Seat numbers may have shifted since.
        const seat = this.live.room.table.seats.findIndex(({ id }) => id === talk.player);
        const body: Talk = { ...talk, seat: seat < 0 ? null : seat, earlier: true };
        connection.send({ name: 'talk', body });
      }
    };
    this.#storing = this.#storing.then(send).catch((error: unknown) => {
      this.shared.logger.debug({ err: error }, 'A room’s messages could not be read.');
    });
  }

  /** Someone who follows an invitation connects first, and sits later. */
  sendEarlierToNewcomers(): void {
    for (const connection of this.live.connections)
      if (this.#unseated.delete(connection)) this.sendEarlier(connection);
  }

  #whyNot(command: TalkCommand, guest: GuestId): Refusal | null {
    const { room, code } = this.live;
    if (isPutOut(room.table, guest)) return PUT_OUT;
    if (command.type === 'chat' && !allowsChat(room)) return refuse('chat-off', 'room.chat-off');
    if (!this.shared.talkLimiter.take(`${code} ${guest}`))
      return refuse('rate-limited', 'room.talking-fast');
    return command.type === 'introduce' ? screenName(room, command.name, this.shared) : null;
  }

  #talkOf(command: CommandOf<'chat' | 'emote'>, guest: GuestId): Talk {
    const { table } = this.live.room;
    const [seat = null] = seatsOf(table, guest);
    const player = seat === null ? undefined : table.seats[seat];
    const name = player?.name ?? this.live.presence.nameOf(guest);
    return {
      from: guest,
      ...(name === null ? { name: 'Someone', unnamed: true } : { name }),
      seat,
      player: player?.id ?? null,
      ...(command.type === 'chat' ? { text: command.text } : { emote: command.emote }),
    };
  }

  #store(spoken: Talk, reply: Reply): void {
    const { code, queue } = this.live;
    const id = this.shared.randomHex(8);
    const talk = { ...spoken, id };
    const said = JSON.stringify(talk);
    const broadcast = (): Steps => this.#broadcast(talk);
    function* done(): Steps {
      yield* broadcast();
      reply({ ok: true }, said.length);
    }
    this.#storing = this.#storing
      .then(() => this.shared.chatLog?.add(code, { id, guest: talk.from, said }))
      .then(
        () => queue.submit({ kind: 'local', done }),
        () => reply(UNAVAILABLE),
      );
  }

  #broadcast(talk: Talk): Steps {
    this.shared.peers?.tell({ type: 'talk', code: this.live.code, talk });
    return this.live.broadcaster.sendToAll({ name: 'talk', body: talk });
  }
}
