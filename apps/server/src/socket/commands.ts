import { decide, unchanged, type Decision } from '@tumbletile/engine';
import { commandSchema, isRefusal, parse, refuse, type Answer } from '@tumbletile/protocol';
import { TokenBucket, UNAVAILABLE, type SocketWriter } from '@tumbletile/runtime';
import type { Services } from '@tumbletile/server-kit';
import type { Admission } from './handshake.ts';
import { speak } from './talk.ts';

const OK: Answer = { ok: true };
const TOO_FAST = refuse('rate-limited', 'Too many commands on this connection. Slow down.');
const ONLY_A_SCREEN = refuse('forbidden', 'This connection is a screen: it can only watch.');

function answerTo(decision: Decision): Answer {
  if (!decision.ok) return decision;
  return decision.seat === undefined ? OK : { ok: true, seat: decision.seat };
}

/** Takes one connection's commands: limit, parse, hand to the room, answer. */
export function takeCommands(
  outlet: SocketWriter,
  { live, guest }: Admission,
  services: Services,
): void {
  const { socket } = outlet;
  const { limits, clock, metrics, rooms } = services;
  const bucket = limits.commands && new TokenBucket(limits.commands);
  let excess = 0;

  socket.on('command', (input, ...rest) => {
    const callback = rest.length > 0 ? rest.at(-1) : input;
    const began = metrics ? performance.now() : 0;
    const reply = (answer: Answer): void => {
      if (!answer.ok) metrics?.refused(answer.code);
      metrics?.answered((performance.now() - began) / 1000);
      if (typeof callback === 'function') callback(answer);
    };

    if (bucket && !bucket.take(clock.now())) {
      // Even refusing costs something, so a connection that will not slow down is closed.
      if (++excess > 5 * (limits.commands?.burst ?? 0)) socket.conn.close();
      return reply(TOO_FAST);
    }
    if (rooms.closing) return reply(UNAVAILABLE);
    const command = parse(commandSchema, input, 'A command');
    if (isRefusal(command)) return reply(command);

    if (command.type === 'sync') {
      return live.ledger.submit(unchanged, (decision) => {
        if (decision.ok && decision.room.seq !== command.seq) live.audience.startOver(socket);
        reply(answerTo(decision));
      });
    }
    if (guest === null) return reply(ONLY_A_SCREEN);
    if (command.type === 'chat' || command.type === 'emote' || command.type === 'introduce') {
      return live.ledger.submit(unchanged, (decision) =>
        reply(decision.ok ? speak(live, guest, command, services) : decision),
      );
    }
    live.ledger.submit(
      (room, context) => decide(room, guest, command, context),
      (decision) => reply(answerTo(decision)),
      outlet,
    );
  });
}
