import { compiled, Subject } from '../subject.ts';
import { EACH_SEAT, Progress, seated, type Contender, type Table } from '../table.ts';
import { SEATS } from '../toy-game.ts';
import { ThinSocket } from '../wire.ts';

export async function startBare(): Promise<Contender> {
  const subject = await Subject.start([compiled(new URL('../bare-server.ts', import.meta.url))]);
  let rooms = 0;

  async function openTable(): Promise<Table> {
    const query = `room=${rooms++}`;
    const progress = new Progress();
    const players = EACH_SEAT.map((seat) => {
      progress.note(seat, 0);
      return new ThinSocket(subject.url, { query }, (_, { seq }: { seq: number }) =>
        progress.note(seat, seq),
      );
    });
    await Promise.all(players.map(({ connected }) => connected));
    return {
      wires: players.map(({ wire }) => wire),
      move() {
        const seat = progress.least % SEATS;
        return progress.time(() =>
          seated(players, seat).command({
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
    subject,
    openTable,
    stop: () => subject.stop(),
  };
}
