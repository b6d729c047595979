import type { Transport } from '@tumbletile/client';
import type { GuestId } from '@tumbletile/engine';
import { isRefusal, type Answer, type Command, type Refusal } from '@tumbletile/protocol';
import type { Connection, LiveRoom } from '@tumbletile/runtime';

interface DirectLink {
  guest: GuestId;
  screen: boolean;
  find(): Promise<LiveRoom | Refusal>;
  /** Runs before the room gets a command. A refusal is the command's answer. */
  before(command: Command): Promise<Refusal | undefined>;
  /** Runs before the client hears that the room has changed. */
  changed(live: LiveRoom): void;
}

/** As over a socket, neither end holds the other's objects. */
const copyOf = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value)) as Value;

/** A transport to a room that is awake in this same page. */
export function directTransport({ guest, screen, find, before, changed }: DirectLink): Transport {
  return (events) => {
    let open = true;
    // Never within the room's own work, which a listener that throws would cut short.
    const report = (task: () => void): void => queueMicrotask(() => open && task());
    let room: LiveRoom | undefined;

    const connection: Connection = {
      guest,
      screen,
      send({ name, body }) {
        if (name === 'update' && room) changed(room);
        const copy = copyOf(body) as never;
        report(() => events[name](copy));
      },
      close: () => report(() => events.closed()),
    };

    let queue = find().then((found) => {
      if (isRefusal(found)) report(() => events.closed(found));
      else if (open) (room = found).attach(connection);
    });

    return {
      send(given, answered) {
        const command = copyOf(given);
        const reply = (answer: Answer): void => report(() => answered(answer));
        queue = queue.then(async () => {
          const refusal = await before(command);
          if (refusal) reply(refusal);
          else room?.receive(connection, command, reply);
        });
      },
      close() {
        open = false;
        queue = queue.then(() => room?.detach(connection));
      },
    };
  };
}
