import { compiled, MeasuredServer } from '../measured-server.ts';
import { EACH_SEAT, itemAt, Progress, type Contender, type Table } from '../contender.ts';
import { SEATS } from '../toy-game.ts';
import { MinimalSocketIo } from '../client-sockets.ts';

export async function startBare(): Promise<Contender> {
  const server = await MeasuredServer.start([
    compiled(new URL('../bare-server.ts', import.meta.url)),
  ]);
  let rooms = 0;

  async function openTable(): Promise<Table> {
    const query = `room=${rooms++}`;
    const progress = new Progress();
    const players = EACH_SEAT.map((seat) => {
      progress.note(seat, 0);
      return new MinimalSocketIo(server.url, { query }, (_, { seq }: { seq: number }) =>
        progress.note(seat, seq),
      );
    });
    await Promise.all(players.map(({ connected }) => connected));
    return {
      sockets: players.map(({ webSocket }) => webSocket),
      move() {
        const seat = progress.least % SEATS;
        return progress.time(() =>
          itemAt(players, seat).command({
            type: 'move',
            seat,
            n: progress.least,
            move: { type: 'roll' },
          }),
        );
      },
    };
  }
  return {
    name: 'Bare socket.io with acknowledgement',
    server,
    openTable,
    stop: () => server.stop(),
  };
}
