import type { RoomWrite } from '@tumbletile/store/room-log';
import type { RoomDependencies } from './dependencies.ts';
import type { Downtime } from './downtime.ts';

/** `behind`: someone else wrote first. `unknown`: the store failed, and may or may not have it. */
export type Outcome = 'confirmed' | 'behind' | 'unknown';

export interface Proposal {
  /** With no entries, the store is only asked whether the room still stands at `seq`. */
  write: RoomWrite;
  settle(outcome: Outcome): void;
}

/** Decides a room's waiting jobs: one at least, and more while there is time. */
type Propose = (hasTime: () => boolean) => Proposal;

/** How long one batch may spend deciding, and one room of it. The rest waits for the next. */
const BATCH_MS = 4;
const ROOM_MS = 1;

/** Stores the changes of one turn of the event loop together, one batch at a time. */
export class Committer {
  readonly #waiting: Propose[] = [];
  #running = false;
  #failing = false;

  constructor(
    private readonly dependencies: RoomDependencies,
    private readonly downtime: Downtime,
  ) {}

  /** `propose` is called at the last moment, so that it can take in all that arrives until then. */
  enqueue(propose: Propose): void {
    this.#waiting.push(propose);
    if (!this.#running) void this.#run();
  }

  async #run(): Promise<void> {
    this.#running = true;
    while (this.#waiting.length > 0) {
      await new Promise<void>(this.dependencies.defer);
      const batch = this.#takeBatch();
      const changes = batch.filter(({ write }) => write.entries.length > 0);
      const checks = batch.filter(({ write }) => write.entries.length === 0);
      await Promise.all([
        changes.length > 0 && settle(changes, (writes) => this.#commit(writes)),
        checks.length > 0 && settle(checks, (writes) => this.#check(writes)),
      ]);
    }
    this.#running = false;
  }

  #takeBatch(): Proposal[] {
    this.downtime.noticeJump();
    const batch: Proposal[] = [];
    const endsAt = performance.now() + BATCH_MS;
    for (const propose of this.#waiting) {
      const now = performance.now();
      if (batch.length > 0 && now > endsAt) break;
      batch.push(propose(() => performance.now() < now + ROOM_MS));
    }
    this.#waiting.splice(0, batch.length);
    return batch;
  }

  #check(writes: RoomWrite[]): Promise<boolean[] | null> {
    return this.downtime
      .during('read', () => this.dependencies.log.seqs(writes.map(({ code }) => code)))
      .then(
        (seqs) => writes.map(({ code, seq }) => seqs.get(code) === seq),
        () => null,
      );
  }

  async #commit(writes: RoomWrite[]): Promise<boolean[] | null> {
    const { log, metrics, logger, peers } = this.dependencies;
    const began = performance.now();
    let stored: boolean[];
    try {
      stored = await this.downtime.during('write', () => log.commit(writes));
    } catch (error) {
      if (!this.#failing)
        logger.error(
          `Moves cannot be stored, so they are refused for now. ${(error as Error).message}`,
        );
      this.#failing = true;
      return null;
    }

    const changed = writes.filter((_, index) => stored[index]);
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

async function settle(
  proposals: Proposal[],
  confirm: (writes: RoomWrite[]) => Promise<boolean[] | null>,
): Promise<void> {
  const confirmed = await confirm(proposals.map(({ write }) => write));
  for (const [index, proposal] of proposals.entries())
    proposal.settle(confirmed ? (confirmed[index] ? 'confirmed' : 'behind') : 'unknown');
}
