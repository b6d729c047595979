import { rmSync } from 'node:fs';
import { createApi, createNonce } from '@tumbletile/client';
import type { RoomState, Talk, Update } from '@tumbletile/protocol';
import { isOpen, type WordsView } from '@tumbletile/words/rules';
import { COMMAND, scratchFolder } from '../../paths.ts';
import { MeasuredServer } from '../measured-server.ts';
import { EACH_SEAT, itemAt, Progress, type Contender, type Table } from '../contender.ts';
import { MinimalSocketIo } from '../client-sockets.ts';

type GameId = 'snakes' | 'words';

const SERVE = [COMMAND, 'serve', '--host', '127.0.0.1', '--no-limits'];

export interface TumbletileTable extends Table {
  /** The number of the match that is being played. */
  match(): number;
  /** The host says something. Gives the milliseconds until the other three had it. */
  chat(): Promise<number>;
}

/** Draws, places and scores without thinking, which costs the server what a good move does. */
function wordMove({ view }: RoomState, seat: number): object {
  const board = (view as WordsView).boards[seat];
  if (!board || !isOpen(board)) throw new Error('A player was not shown their own board.');
  if (board.verdict === 'scores' || board.verdict === 'discards') return { type: 'score' };
  return board.hand ? { type: 'place', at: 'end' } : { type: 'draw' };
}

/** Four guests play whole matches, and then rematches. Each seat connects to `urlFor(seat)`. */
export async function openTumbletileTable(
  game: GameId,
  urlFor: (seat: number) => string,
): Promise<TumbletileTable> {
  const guests = await Promise.all(EACH_SEAT.map(() => createApi(urlFor(0)).createGuest()));
  const { code } = await createApi(urlFor(0), itemAt(guests, 0).token).createRoom(game);
  const progress = new Progress();
  const listeners = new Map<string, () => void>();
  const players = guests.map(({ token }, seat) => {
    const room = {} as RoomState;
    const socket = new MinimalSocketIo(
      urlFor(seat),
      { query: `room=${code}`, auth: { token } },
      (name, body: Update & Talk) => {
        if (name === 'update') progress.note(seat, Object.assign(room, body).seq);
        else if (name === 'talk' && seat > 0 && 'text' in body) listeners.get(body.text)?.();
      },
    );
    return { room, socket };
  });
  const { room, socket: host } = itemAt(players, 0);

  await progress.allReach(1);
  for (const [seat, { socket }] of players.entries())
    await socket.command({ type: 'sit', name: `Player ${seat + 1}`, nonce: createNonce() });
  await host.command({ type: 'start' });
  await progress.allReach(room.seq);

  async function move(): Promise<number> {
    if (room.phase === 'finished') {
      const started = room.seq + players.length;
      await Promise.all(
        players.map(({ socket }) => socket.command({ type: 'rematch', nonce: createNonce() })),
      );
      await progress.allReach(started);
    }
    const seat = itemAt(room.waitingOn, room.seq % room.waitingOn.length);
    const mover = itemAt(players, seat);
    const chosen = game === 'snakes' ? { type: 'roll' } : wordMove(mover.room, seat);
    return progress.time(() =>
      mover.socket.command({
        type: 'move',
        match: room.match,
        seat,
        n: room.moves[seat],
        move: chosen,
      }),
    );
  }

  async function chat(): Promise<number> {
    const [text, began] = [`Message ${listeners.size}`, performance.now()];
    let others = players.length - 1;
    const heard = new Promise<number>((resolve) =>
      listeners.set(text, () => {
        if (--others === 0) resolve(performance.now() - began);
      }),
    );
    return (await Promise.all([heard, host.command({ type: 'chat', text })]))[0];
  }

  const sockets = players.map(({ socket }) => socket.webSocket);
  return { sockets, move, chat, match: () => room.match };
}

export function serve(...flags: string[]): Promise<MeasuredServer> {
  return MeasuredServer.start([...SERVE, ...flags], '/readyz');
}

/** The data folder is removed afterwards. */
export async function startTumbletile(
  game: GameId = 'snakes',
  data = scratchFolder(),
  env: Record<string, string> = {},
): Promise<Contender<TumbletileTable>> {
  const server = await MeasuredServer.start([...SERVE, '--data', data], '/readyz', env);
  return {
    name: 'Tumbletile, every move stored',
    server,
    // A race takes 90 moves on average. From the 40th on, races end at their usual rate.
    movesAhead: 40,
    openTable: () => openTumbletileTable(game, () => server.url),
    async stop() {
      await server.stop();
      rmSync(data, { recursive: true, force: true });
    },
  };
}
