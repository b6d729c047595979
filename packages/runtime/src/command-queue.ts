import {
  resume,
  type Attendance,
  type Context,
  type Decision,
  type Room,
} from '@tumbletile/engine';
import type { Refusal } from '@tumbletile/protocol';
import type { RoomWrite } from '@tumbletile/store';
import type { Committer, Outcome, Proposal } from './committer.ts';
import type { RoomDependencies } from './dependencies.ts';
import { addToWrite, roomsAlong } from './entries.ts';
import { NO_ROOM, OUR_FAULT, UNAVAILABLE } from './refusals.ts';

export type Decide = (room: Room, context: Context) => Decision;

/** A job's sender is sent an update and then an answer, which cost less together. */
interface Sender {
  hold(): void;
  release(): void;
}

interface Job {
  decide: Decide;
  done(decision: Decision): void;
  sender?: Sender;
}

export interface QueueListener {
  attendance: Attendance;
  /** The room has moved on by one stored entry; or, without `follows`, is not the one that it was. */
  published(room: Room, follows: boolean): void;
  /** All that was due has been published and answered. */
  settled(): void;
  vanished(): void;
}

/**
 * A room's jobs, decided in the order of their arrival. `room` only ever holds what is stored, and
 * no job is answered, even with a refusal, until the store has confirmed what it was decided on.
 */
export class CommandQueue {
  #inbox: Job[] = [];
  #busy = false;
  #behind = false;
  #interrupted = false;

  constructor(
    private readonly code: string,
    public room: Room,
    private readonly venue: RoomDependencies,
    private readonly committer: Committer,
    private readonly listener: QueueListener,
  ) {}

  get idle(): boolean {
    return !this.#busy;
  }

  submit(decide: Decide, done: Job['done'], sender?: Sender): void {
    this.#inbox.push({ decide, done, sender });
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

  #next(): void {
    if (this.#busy || (!this.#behind && this.#inbox.length === 0)) return;
    this.#busy = true;
    if (this.#behind) void this.#read();
    else this.committer.enlist(() => this.#propose());
  }

  #propose(): Proposal {
    const { games, randomHex, random, isOffensive, movesPerSeat, clock } = this.venue;
    const context: Context = {
      now: clock.now(),
      attendance: this.listener.attendance,
      games,
      randomHex,
      random,
      isOffensive,
      movesPerSeat,
    };
    if (this.#interrupted) this.#inbox.unshift({ decide: resume, done: () => undefined });
    this.#interrupted = false;

    const jobs = this.#inbox.splice(0);
    const write: RoomWrite = { code: this.code, seq: this.room.seq, entries: [], at: context.now };
    let room = this.room;
    const decided = jobs.map((job) => {
      const decision = this.#decide(job, room, context);
      if (decision.ok && decision.entry) {
        addToWrite(write, decision.entry, room, decision.room, this.venue);
        room = decision.room;
      }
      return { job, decision };
    });
    return { write, settle: (outcome) => this.#settle(outcome, decided) };
  }

  #decide(job: Job, room: Room, context: Context): Decision {
    try {
      return job.decide(room, context);
    } catch (error) {
      this.venue.logger.error({ err: error }, 'A command could not be decided.');
      return OUR_FAULT;
    }
  }

  #settle(outcome: Outcome, decided: { job: Job; decision: Decision }[]): void {
    if (outcome === 'stored') {
      for (const { job, decision } of decided) this.#deliver(job, decision);
    } else {
      this.#inbox.unshift(...decided.map(({ job }) => job));
      if (outcome === 'behind') this.#behind = true;
      else this.#refuseAll(UNAVAILABLE);
    }
    this.#finish();
  }

  #deliver(job: Job, decision: Decision): void {
    job.sender?.hold();
    try {
      if (decision.ok && decision.entry) {
        if (decision.entry.step?.type === 'move') this.venue.metrics?.moved(this.room.game.id);
        this.#publish(decision.room, true);
      }
      job.done(decision);
    } catch (error) {
      // A bug in one room must not end the node. Its players may have missed an update, so they start over.
      this.venue.logger.error({ err: error }, 'A room could not be shown.');
      this.listener.vanished();
    }
    job.sender?.release();
  }

  async #read(): Promise<void> {
    const { store, games, logger } = this.venue;
    this.#behind = false;
    try {
      const news = await store.rooms.read(this.code, this.room.seq);
      if (news && news.seq - news.entries.length === this.room.seq) {
        for (const room of roomsAlong(news, this.room, games)) this.#publish(room, true);
      } else {
        const record = await store.rooms.read(this.code);
        const room = record && roomsAlong(record, null, games).at(-1);
        if (room) this.#publish(room, false);
        else {
          this.#refuseAll(NO_ROOM);
          this.listener.vanished();
        }
      }
    } catch (error) {
      logger.debug({ err: error }, 'A room could not be read.');
      this.#refuseAll(UNAVAILABLE);
    }
    this.#finish();
  }

  #publish(room: Room, follows: boolean): void {
    this.room = room;
    this.listener.published(room, follows);
  }

  #refuseAll(refusal: Refusal): void {
    this.interrupt();
    for (const job of this.#inbox.splice(0)) job.done(refusal);
  }

  #finish(): void {
    this.#busy = false;
    this.listener.settled();
    this.#next();
  }
}
