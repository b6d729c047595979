import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createApi, createNonce } from '@tumbletile/client';
import type { RoomState, Update } from '@tumbletile/protocol';
import { isOpen, type WordsView } from '@tumbletile/words/rules';
import { Subject } from '../subject.ts';
import { EACH_SEAT, Progress, seated, type Contender, type Table } from '../table.ts';
import { ThinSocket } from '../wire.ts';

export const COMMAND = fileURLToPath(new URL('../../../../../bin/tumbletile.js', import.meta.url));

type GameId = 'snakes' | 'words';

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
): Promise<Table> {
  const guests = await Promise.all(EACH_SEAT.map(() => createApi(urlFor(0)).createGuest()));
  const { code } = await createApi(urlFor(0), seated(guests, 0).token).createRoom(game);
  const progress = new Progress();
  const players = guests.map(({ token }, seat) => {
    const room = {} as RoomState;
    const socket = new ThinSocket(
      urlFor(seat),
      { query: `room=${code}`, auth: { token } },
      (name, update: Update) => {
        if (name === 'update') progress.note(seat, Object.assign(room, update).seq);
      },
    );
    return { room, socket };
  });
  const { room, socket: host } = seated(players, 0);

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
    const seat = seated(room.waitingOn, room.seq % room.waitingOn.length);
    const mover = seated(players, seat);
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
  return { wires: players.map(({ socket }) => socket.wire), move };
}

export function scratchFolder(): string {
  return mkdtempSync(join(tmpdir(), 'tumbletile-bench-'));
}

/** The real command, as it was last built. */
export function serve(...flags: string[]): Promise<Subject> {
  return Subject.start(
    [COMMAND, 'serve', '--host', '127.0.0.1', '--no-limits', ...flags],
    '/readyz',
  );
}

/** The data folder is removed afterwards. */
export async function startTumbletile(
  game: GameId = 'snakes',
  data = scratchFolder(),
): Promise<Contender> {
  const subject = await serve('--data', data);
  return {
    name: 'Tumbletile, every move stored',
    subject,
    openTable: () => openTumbletileTable(game, () => subject.url),
    async stop() {
      await subject.stop();
      rmSync(data, { recursive: true, force: true });
    },
  };
}
