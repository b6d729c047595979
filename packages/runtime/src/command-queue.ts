import { advance, parseEntry, resume, UnknownRules } from '@tumbletile/engine';
import type { Context, Decision, PresenceLookup, Room } from '@tumbletile/engine';
import type { Refusal } from '@tumbletile/protocol';
import type { RoomWrite } from '@tumbletile/store/room-log';
import type { Outcome, Proposal } from './committer.ts';
import { addToWrite, roomOfRecord } from './log-entries.ts';
import { INTERNAL_ERROR, NO_ROOM, UNAVAILABLE, unknownRules } from './refusals.ts';
import type { Shared } from './shared.ts';
import type { Steps } from './time-slices.ts';

export type Change = (room: Room, context: Context) => Decision;

type Work =
  /** Is decided, stored and published, and then done. `stored` is the length of what it wrote. */
  | { kind: 'change'; change: Change; done(decision: Decision, stored: number): Steps<void> | void }
  /** Is done once the store has confirmed that `room` is the latest, or with why it has not. */
  | { kind: 'read'; done(refusal: Refusal | null): Steps<void> | void }
  /** Needs nothing of the store. With `overtakes`, it goes before jobs that are waiting for it. */
  | { kind: 'local'; overtakes?: boolean; done(): Steps<void> | void };

/** No job overtakes one with the same `from`. */
export type Job = Work & { from?: object };

interface DecidedJob {
  job: Job;
  decision?: Decision;
  stored?: number;
}

export interface QueueListener {
  presence: PresenceLookup;
  /** The room has moved on by one stored entry; or, without `follows`, is not the one that it was. */
  publish(room: Room, follows: boolean): Steps;
  /** This node has stored a change, and published and answered it. */
  committed(before: Room, room: Room): void;
  /** A batch has been published and answered. */
  settled(): void;
  /** This copy of the room can no longer be used. */
  discard(): void;
}

/**
 * A room's jobs, done in the order of their arrival. `room` only ever holds what is stored, and no
 * change is answered, even with a refusal, until the store has confirmed what it was decided on.
 */
export class CommandQueue {
  readonly #jobs: Job[] = [];
  #busy = false;
  #behind = false;
  #interrupted = false;
  #pause: Promise<void> | null = null;
  #waitingForStore = false;
  /** The jobs that have overtaken the present batch, which is not delivered until they are done. */
  #overtaking: Promise<void> | null = null;

  constructor(
    private readonly code: string,
    public room: Room,
    private readonly shared: Shared,
    private readonly listener: QueueListener,
  ) {}

  get idle(): boolean {
    return !this.#busy;
  }

  submit(job: Job): void {
    const overtakes = job.kind === 'local' && job.overtakes && this.#waitingForStore;
    if (overtakes && !this.#jobs.some(({ from }) => from === job.from)) return this.#overtake(job);
    this.#jobs.push(job);
    this.#next();
  }

  /** The store may hold more than this copy does. */
  catchUp(): void {
    this.#behind = true;
    this.#next();
  }

  /** No one could play for a while, so any countdown starts afresh before the next job. */
  interrupt(): void {
    this.#interrupted = true;
  }

  pauseUntil(settled: Promise<void>): void {
    this.#pause = settled;
  }

  #next(): void {
    const [first] = this.#jobs;
    if (this.#busy || (!this.#behind && !first)) return;
    this.#busy = true;
    const pause = this.#pause;
    this.#pause = null;
    if (pause) void this.#finishAfter(pause);
    else if (this.#behind) void this.#finishAfter(this.#readNewEntries());
    else if (first?.kind === 'local')
      void this.#finishAfter(this.shared.slices.run(this.#doLocal()));
    else {
      const kind = first?.kind ?? 'read';
      this.#waitingForStore = true;
      this.shared.committer.enqueue(this.code, kind, (hasTime) => this.#propose(kind, hasTime));
    }
  }

  #overtake(job: Job & { kind: 'local' }): void {
    function* steps(): Steps {
      yield* job.done() ?? [];
    }
    this.#overtaking = Promise.resolve(this.#overtaking)
      .then(() => this.shared.slices.run(steps()))
      .catch((error: unknown) => this.shared.logger.error({ err: error }, 'A job failed.'));
  }

  async #finishAfter(work: Promise<void>): Promise<void> {
    try {
      await work;
      this.#busy = false;
      this.listener.settled();
    } catch (error) {
      // A bug in one room must not end the node. Its players may have missed an update, so they start over.
      this.shared.logger.error({ err: error }, 'A room could not be shown.');
      this.#busy = false;
      this.listener.discard();
    }
    this.#next();
  }

  *#doLocal(): Steps {
    for (let job = this.#jobs[0]; job?.kind === 'local'; job = this.#jobs[0]) {
      this.#jobs.shift();
      yield* job.done() ?? [];
      yield;
    }
  }

  #propose(kind: 'change' | 'read', hasTime: () => boolean): Proposal {
    const { games, randomHex, random, isOffensive, movesPerSeat, clock, slices } = this.shared;
    const { presence } = this.listener;
    const now = clock.now();
    const context = { now, presence, games, randomHex, random, isOffensive, movesPerSeat };
    const write: RoomWrite = { code: this.code, seq: this.room.seq, entries: [], at: now };
    let { room } = this;

    const take = (job: Job): DecidedJob => {
      if (job.kind !== 'change') return { job };
      try {
        const decision = job.change(room, context);
        if (!decision.ok || !decision.entry) return { job, decision };
        const stored = addToWrite(write, decision.entry, [room, decision.room], this.shared);
        room = decision.room;
        return { job, decision, stored };
      } catch (error) {
        this.shared.logger.error({ err: error }, 'A command could not be decided.');
        return { job, decision: INTERNAL_ERROR };
      }
    };

    const resumption = this.#resumption();
    const batch = resumption ? [take(resumption)] : [];
    let count = 0;
    for (const job of this.#jobs) {
      if (count > 0 && (!hasTime() || (kind === 'read' && job.kind === 'change'))) break;
      batch.push(take(job));
      count++;
    }
    const settle = (outcome: Outcome): Steps => {
      if (outcome === 'unknown') return this.#refuseAll(UNAVAILABLE);
      // Jobs that were decided on an old copy stay in the queue, to be decided again.
      if (outcome === 'behind') this.#behind = true;
      else this.#jobs.splice(0, count);
      return this.#deliver(outcome === 'behind' ? [] : batch);
    };
    return { write, settle: (outcome) => this.#afterStore(() => slices.run(settle(outcome))) };
  }

  #afterStore(deliver: () => Promise<void>): void {
    const overtaking = this.#overtaking;
    this.#waitingForStore = false;
    this.#overtaking = null;
    void this.#finishAfter(overtaking ? overtaking.then(deliver) : deliver());
  }

  /** The change that gives back lost time, if any is due. It goes before all others. */
  #resumption(): Job | null {
    const { downtime } = this.shared;
    const owed = downtime.owedTo(this.code);
    if (!this.#interrupted && owed === 0) return null;
    return {
      kind: 'change',
      change: (room, context) => resume(room, context, context.now - owed),
      done: () => {
        this.#interrupted = false;
        downtime.credit(this.code, owed);
      },
    };
  }

  *#deliver(batch: DecidedJob[]): Steps {
    const before = this.room;
    try {
      while (batch[0]) {
        const { job, decision, stored = 0 } = batch[0];
        if (decision?.ok && decision.entry) {
          if (decision.entry.step?.type === 'move') this.shared.metrics?.moved(this.room.game.id);
          yield* this.#publish(decision.room, true);
        }
        batch.shift();
        const more =
          job.kind === 'change' ? job.done(decision ?? INTERNAL_ERROR, stored) : job.done(null);
        yield* more ?? [];
        yield;
      }
      if (this.room !== before) this.listener.committed(before, this.room);
    } finally {
      // After a throw. These may have been stored, which is what `unavailable` allows for.
      for (const { job } of batch) if (job.kind !== 'local') job.done(UNAVAILABLE, 0);
    }
  }

  async #readNewEntries(): Promise<void> {
    const { log, games, logger, slices } = this.shared;
    this.#behind = false;
    try {
      const record = await log.read(this.code, this.room.seq);
      if (record && record.seq - record.entries.length === this.room.seq)
        return await slices.run(this.#follow(record.entries));
      const room = record && (await slices.run(roomOfRecord(record, games)));
      if (room) return await slices.run(this.#publish(room, false));
      await slices.run(this.#refuseAll(NO_ROOM));
      this.listener.discard();
    } catch (error) {
      logger.debug({ err: error }, 'A room could not be read.');
      const unknown = error instanceof UnknownRules;
      await slices.run(this.#refuseAll(unknown ? unknownRules(error) : UNAVAILABLE));
      if (unknown) this.listener.discard();
    }
  }

  *#follow(entries: string[]): Steps {
    for (const text of entries) {
      yield* this.#publish(advance(this.room, parseEntry(text), this.shared.games), true);
      yield;
    }
  }

  #publish(room: Room, follows: boolean): Steps {
    this.room = room;
    return this.listener.publish(room, follows);
  }

  *#refuseAll(refusal: Refusal): Steps {
    this.interrupt();
    for (const job of this.#jobs.splice(0)) {
      yield* job.done(refusal, 0) ?? [];
      yield;
    }
  }
}
