import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { createApi } from '@tumbletile/client';
import { scratchFolder } from '../../paths.ts';
import { compiled, MeasuredServer } from '../measured-server.ts';
import { EACH_SEAT, itemAt, Progress, type Contender, type Table } from '../contender.ts';
import { SEATS } from '../toy-game.ts';
import { CountingSocket } from '../client-sockets.ts';

/** The first byte of a frame, in Colyseus's protocol. */
const [JOIN_ROOM, ROOM_DATA, ROOM_STATE, ROOM_STATE_PATCH] = [10, 13, 14, 15];
const ROLL = Buffer.from([ROOM_DATA, 0xa4, ...Buffer.from('roll')]);

interface Reservation {
  room: { roomId: string; processId: string };
  sessionId: string;
}

export async function startColyseus(env: Record<string, string> = {}): Promise<Contender> {
  const server = await MeasuredServer.start(
    [compiled(new URL('../../../peers/colyseus.ts', import.meta.url))],
    '/matchmake/snakes',
    env,
  );
  const api = createApi(server.url);

  async function openTable(): Promise<Table> {
    const progress = new Progress();
    const sockets: CountingSocket[] = [];
    let moves = 0;
    let way = 'create/snakes';
    for (const seat of EACH_SEAT) {
      const { room, sessionId } = await api.request<Reservation>('POST', `/matchmake/${way}`, {});
      way = `joinById/${room.roomId}`;
      let patches = 0;
      await new Promise<void>((joined) => {
        const webSocket: CountingSocket = new CountingSocket(
          `${server.url}/${room.processId}/${room.roomId}?sessionId=${sessionId}`,
          ([kind]) => {
            if (kind === JOIN_ROOM) webSocket.send(Buffer.from([JOIN_ROOM]));
            else if (kind === ROOM_STATE) joined();
            else if (kind === ROOM_STATE_PATCH) progress.note(seat, ++patches);
          },
        );
        sockets.push(webSocket);
      });
      progress.note(seat, 0);
    }
    return {
      sockets,
      move: () => progress.time(() => itemAt(sockets, moves++ % SEATS).send(ROLL)),
    };
  }
  return { name: 'Colyseus, nothing stored', server, openTable, stop: () => server.stop() };
}

/** Each move is on disk before its patch is sent. */
export async function startStoringColyseus(): Promise<Contender> {
  const data = scratchFolder();
  const contender = await startColyseus({ SQLITE_FILE: join(data, 'moves.sqlite') });
  return {
    ...contender,
    name: 'Colyseus, every move stored',
    async stop() {
      await contender.stop();
      rmSync(data, { recursive: true });
    },
  };
}
