import type { MeasuredServer } from './measured-server.ts';
import { SEATS } from './toy-game.ts';
import type { CountingSocket } from './client-sockets.ts';

/** Four connected players in one room. */
export interface Table {
  sockets: CountingSocket[];
  /** Makes the next move. Gives the milliseconds until all four had seen it. */
  move(): Promise<number>;
}

/** A running server, and a way to fill it. */
export interface Contender<Opened extends Table = Table> {
  name: string;
  server: MeasuredServer;
  /** Moves that each room makes before it is measured, where the end of a match has a cost. */
  movesAhead?: number;
  openTable(): Promise<Opened>;
  stop(): Promise<void>;
}

export const EACH_SEAT = [...Array(SEATS).keys()];

/** The latest sequence number that each of a table's players has received. */
export class Progress {
  readonly #heard = EACH_SEAT.map(() => -1);
  #awaited: { mark: number; resolve(): void } | null = null;

  get least(): number {
    return Math.min(...this.#heard);
  }

  note(seat: number, mark: number): void {
    this.#heard[seat] = mark;
    if (this.#awaited && this.least >= this.#awaited.mark) this.#awaited.resolve();
  }

  allReach(mark: number): Promise<void> {
    return this.least >= mark
      ? Promise.resolve()
      : new Promise((resolve) => (this.#awaited = { mark, resolve }));
  }

  /** Times one move, from `send` until every player has heard of it, and then waits for its answer. */
  async time(send: () => unknown): Promise<number> {
    const began = performance.now();
    const seen = this.allReach(this.least + 1).then(() => performance.now() - began);
    return (await Promise.all([seen, send()]))[0];
  }
}

export function itemAt<Item>(items: readonly Item[], index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`There is no item ${index}.`);
  return item;
}
