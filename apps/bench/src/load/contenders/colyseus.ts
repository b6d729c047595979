import { createApi } from '@tumbletile/client';
import { compiled, Subject } from '../subject.ts';
import { EACH_SEAT, Progress, seated, type Contender, type Table } from '../table.ts';
import { SEATS } from '../toy-game.ts';
import { Wire } from '../wire.ts';

/** The first byte of a frame, in Colyseus's protocol. */
const [JOIN_ROOM, ROOM_DATA, ROOM_STATE, ROOM_STATE_PATCH] = [10, 13, 14, 15];
const ROLL = Buffer.from([ROOM_DATA, 0xa4, ...Buffer.from('roll')]);

interface Reservation {
  room: { roomId: string; processId: string };
  sessionId: string;
}

export async function startColyseus(): Promise<Contender> {
  const subject = await Subject.start(
    [compiled(new URL('../../../peers/colyseus.ts', import.meta.url))],
    '/matchmake/snakes',
  );
  const api = createApi(subject.url);

  async function openTable(): Promise<Table> {
    const progress = new Progress();
    const wires: Wire[] = [];
    let moves = 0;
    let way = 'create/snakes';
    for (const seat of EACH_SEAT) {
      const { room, sessionId } = await api.request<Reservation>('POST', `/matchmake/${way}`, {});
      way = `joinById/${room.roomId}`;
      let patches = 0;
      await new Promise<void>((joined) => {
        const wire: Wire = new Wire(
          `${subject.url}/${room.processId}/${room.roomId}?sessionId=${sessionId}`,
          ([kind]) => {
            if (kind === JOIN_ROOM) wire.send(Buffer.from([JOIN_ROOM]));
            else if (kind === ROOM_STATE) joined();
            else if (kind === ROOM_STATE_PATCH) progress.note(seat, ++patches);
          },
        );
        wires.push(wire);
      });
      progress.note(seat, 0);
    }
    return { wires, move: () => progress.time(() => seated(wires, moves++ % SEATS).send(ROLL)) };
  }
  return { name: 'Colyseus, nothing stored', subject, openTable, stop: () => subject.stop() };
}
