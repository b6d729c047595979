import type { RoomWrite } from '@tumbletile/store/room-log';
import { systemClock } from './clock.ts';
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
/** While several rooms are moving, commits begin this far apart, so that more moves share each. */
const GATHER_MS = 8;

/** Rooms that wait their turn, which they get a batch at a time. */
interface Lane {
  waiting: { code: string; propose: Propose }[];
  running: boolean;
}

/** Stores many rooms' changes together. Reads have a lane of their own, and so wait for no disk. */
export class Committer {
  readonly #lanes: Record<'change' | 'read', Lane> = {
    change: { waiting: [], running: false },
    read: { waiting: [], running: false },
  };
  #lastCommit = { began: -Infinity, onlyRoom: undefined as string | undefined };
  #failing = false;

  constructor(
    private readonly dependencies: RoomDependencies,
    private readonly downtime: Downtime,
  ) {}

  /** `propose` is called at the last moment, so that it can take in all that arrives until then. */
  enqueue(code: string, kind: 'change' | 'read', propose: Propose): void {
    const lane = this.#lanes[kind];
    lane.waiting.push({ code, propose });
    if (!lane.running) void this.#run(lane);
  }

  async #run(lane: Lane): Promise<void> {
    lane.running = true;
    while (lane.waiting.length > 0) {
      const ms = lane === this.#lanes.change ? this.#timeToGather(lane) : 0;
      if (ms >= 1) await new Promise<void>((resolve) => systemClock.after(ms, resolve));
      await new Promise<void>(this.dependencies.defer);
      const batch = this.#takeBatch(lane);
      const changes = batch.filter(({ write }) => write.entries.length > 0);
      const checks = batch.filter(({ write }) => write.entries.length === 0);
      await Promise.all([
        changes.length > 0 && settle(changes, (writes) => this.#commit(writes)),
        checks.length > 0 && settle(checks, (writes) => this.#check(writes)),
      ]);
    }
    lane.running = false;
  }

  #timeToGather({ waiting }: Lane): number {
    const { began, onlyRoom } = this.#lastCommit;
    const alone = waiting.every(({ code }) => code === onlyRoom);
    return alone ? 0 : Math.round(began + GATHER_MS - performance.now());
  }

  #takeBatch({ waiting }: Lane): Proposal[] {
    this.downtime.noticeJump();
    const batch: Proposal[] = [];
    const endsAt = performance.now() + BATCH_MS;
    for (const { propose } of waiting) {
      const now = performance.now();
      if (batch.length > 0 && now > endsAt) break;
      batch.push(propose(() => performance.now() < now + ROOM_MS));
    }
    waiting.splice(0, batch.length);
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
    this.#lastCommit = { began, onlyRoom: writes.length === 1 ? writes[0]?.code : undefined };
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
