import { RoomConnection, type Transport } from '@tumbletile/client';
import { fairRandom, portableHmac } from '@tumbletile/engine';
import type { ServerMessages } from '@tumbletile/protocol';
import { Rooms, systemClock, type Connection, type LiveRoom } from '@tumbletile/runtime';
import { snakes } from '@tumbletile/snakes/rules';
import type { RoomLog } from '@tumbletile/store/room-log';

const game = { ...snakes, bot: { ...snakes.bot, pace: 0 } };

/** Keeps each room in the page's own storage, as a list of entries. */
function storageLog(): RoomLog {
  const load = (code: string): string[] => JSON.parse(localStorage.getItem(code) ?? '[]');
  const append = (code: string, seq: number, entries: string[]): boolean => {
    const stored = load(code);
    if (stored.length === seq) localStorage.setItem(code, JSON.stringify([...stored, ...entries]));
    return stored.length === seq;
  };
  return {
    create: async (code, entry) => append(code, 0, [entry]),
    commit: async (writes) => writes.map(({ code, seq, entries }) => append(code, seq, entries)),
    read: async (code, after = 0) => ({
      seq: load(code).length,
      entries: load(code).slice(after),
      usedAt: Date.now(),
    }),
    seqs: async (codes) => new Map(codes.map((code) => [code, load(code).length])),
    touch: async () => undefined,
  };
}

function straightTo(live: LiveRoom, guest: string): Transport {
  return (events) => {
    const connection: Connection = {
      guest,
      screen: false,
      send: ({ name, body }) => (events as ServerMessages)[name](body as never),
      close: () => events.closed(),
    };
    live.attach(connection);
    return {
      send: (command, answered) => live.receive(connection, command, answered),
      close: () => live.detach(connection),
    };
  };
}

/** Plays against a bot, in a new room or the one given, for this many throws or to the end. */
export async function play(code: string | null, throws: number) {
  const rooms = new Rooms({
    log: storageLog(),
    clock: systemClock,
    defer: (task) => setTimeout(task),
    logger: console,
    games: new Map([[game.id, game]]),
    movesPerSeat: Infinity,
    isOffensive: () => false,
    random: (seed, counter) => fairRandom(portableHmac, seed, counter),
    randomHex: (bytes) =>
      Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) =>
        byte.toString(16).padStart(2, '0'),
      ).join(''),
  });
  const live = await (code
    ? rooms.open(code)
    : rooms.create({ game, options: game.options.parse({}), host: 'ann' }));
  const client = new RoomConnection(straightTo(live!, 'ann'));
  const found = await client.until();
  if (!code) {
    await client.send({ type: 'sit', name: 'Ann' });
    await client.send({ type: 'add-bot' });
    await client.send({ type: 'start' });
  }
  const myTurn = () => client.until(({ waitingOn, result }) => waitingOn.includes(0) || result);
  for (let thrown = 0; thrown < throws && !(await myTurn()).result; thrown++)
    await client.move(0, { type: 'roll' });
  const left = await myTurn();
  client.close();
  await rooms.close();
  return { code: live!.code, found, left };
}
