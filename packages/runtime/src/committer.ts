import type { RoomWrite } from '@tumbletile/store';
import type { RoomDependencies } from './dependencies.ts';

/** `behind`: someone else wrote first. `unknown`: the store failed, and may or may not have it. */
export type Outcome = 'stored' | 'behind' | 'unknown';

export interface Proposal {
  write: RoomWrite;
  settle(outcome: Outcome): void;
}

/** Stores the changes of one turn of the event loop together, one batch at a time. */
export class Committer {
  #waiting: (() => Proposal)[] = [];
  #running: Promise<void> | null = null;
  #failing = false;

  constructor(private readonly venue: RoomDependencies) {}

  /** `propose` is called at the last moment, so that it can take in all that arrives until then. */
  enlist(propose: () => Proposal): void {
    this.#waiting.push(propose);
    this.#running ??= this.#run();
  }

  async idle(): Promise<void> {
    await this.#running;
  }

  async #run(): Promise<void> {
    while (this.#waiting.length > 0) {
      await new Promise(setImmediate);
      const proposals = this.#waiting.splice(0).map((propose) => propose());
      const stored = await this.#commit(proposals.map(({ write }) => write));
      proposals.forEach((proposal, index) =>
        proposal.settle(stored ? (stored[index] ? 'stored' : 'behind') : 'unknown'),
      );
    }
    this.#running = null;
  }

  async #commit(writes: RoomWrite[]): Promise<boolean[] | null> {
    const { store, metrics, logger, peers } = this.venue;
    const began = metrics ? performance.now() : 0;
    let stored: boolean[];
    try {
      stored = await store.rooms.commit(writes);
    } catch (error) {
      if (!this.#failing)
        logger.error(
          `Moves cannot be stored, so they are refused for now. ${(error as Error).message}`,
        );
      this.#failing = true;
      return null;
    }

    const changed = writes.filter(({ entries }, index) => stored[index] && entries.length > 0);
    if (changed.length === 0) return stored;
    if (this.#failing) logger.info('Moves are being stored again.');
    this.#failing = false;
    metrics?.committed((performance.now() - began) / 1000);
    peers?.tell({
      type: 'news',
      seqs: changed.map(({ code, seq, entries }) => [code, seq + entries.length]),
    });
    return stored;
  }
}
