import { matchDeadline, type Room } from '@tumbletile/engine';
import { repeat, type Cancel } from './clock.ts';
import type { RoomDependencies } from './dependencies.ts';

/** After a crash, players get back at most this much more time than they lost. */
const HEARTBEAT_MS = 2000;
/** How long a room that another node keeps may go without a heartbeat. */
const OTHER_NODES_MS = 2.5 * HEARTBEAT_MS;
const TOUCHED_AT_ONCE = 500;
/** A shorter outage or jump of the clock is not worth a write. */
const NOTICEABLE_MS = 1000;

/**
 * Counts the time in which no one could play, so that it can be given back to each match that has
 * a clock. While this node runs, that is the store's outages and the jumps of the time of day.
 * While it does not, the store has a heartbeat to show when each of those matches last ran.
 */
export class Downtime {
  /** Awake or asleep. `credited` is the part of `#total` that `endsAt` already allows for. */
  readonly #timed = new Map<string, { endsAt: number; credited: number }>();
  /** Negative after the clock has been set back. */
  #total = 0;
  #outage: { since: number; writes: boolean } | null = null;
  #offset: number;
  readonly #stopHeartbeat: Cancel;

  constructor(
    private readonly dependencies: RoomDependencies,
    /** Called after an outage or a jump. */
    private readonly recovered: () => void,
  ) {
    const { clock } = dependencies;
    this.#offset = clock.now() - clock.elapsed();
    this.#stopHeartbeat = repeat(clock, HEARTBEAT_MS, () => this.#heartbeat());
  }

  /** Follows a room's match clock. `usedAt` comes with a room that has just been read. */
  watch(code: string, room: Room, usedAt?: number): void {
    const endsAt = room.table.finish ? undefined : matchDeadline(room)?.at;
    if (endsAt === undefined) return void this.#timed.delete(code);
    this.noticeJump();
    const { clock, peers } = this.dependencies;
    const silent = usedAt === undefined ? 0 : clock.now() - usedAt;
    const lost = peers && Math.abs(silent) < OTHER_NODES_MS ? 0 : silent;
    const credited = this.#timed.get(code)?.credited ?? this.#soFar() - lost;
    this.#timed.set(code, { endsAt, credited });
  }

  /** The milliseconds that a room's match clock has yet to be moved by. */
  owedTo(code: string): number {
    const timed = this.#timed.get(code);
    const owed = timed ? Math.round(this.#soFar() - timed.credited) : 0;
    return Math.abs(owed) < NOTICEABLE_MS ? 0 : owed;
  }

  credit(code: string, ms: number): void {
    const timed = this.#timed.get(code);
    if (timed) timed.credited += ms;
  }

  /** Notes how a call to the store went. A full disk can be read, so only a write ends a write outage. */
  async during<Result>(kind: 'read' | 'write', call: () => Promise<Result>): Promise<Result> {
    const since = this.dependencies.clock.elapsed();
    try {
      const result = await call();
      if (this.#outage && (kind === 'write' || !this.#outage.writes)) this.#endOutage();
      return result;
    } catch (error) {
      this.#outage ??= { since, writes: false };
      this.#outage.writes ||= kind === 'write';
      throw error;
    }
  }

  /** To be called before anything is decided by the time of day. */
  noticeJump(): void {
    const { clock, logger } = this.dependencies;
    const jump = clock.now() - clock.elapsed() - this.#offset;
    this.#offset += jump;
    if (Math.abs(jump) < NOTICEABLE_MS) return;
    this.#total += jump;
    const way = jump > 0 ? 'ahead' : 'back';
    logger.warn(`The clock has jumped ${way} by ${Math.round(Math.abs(jump) / 1000)} s.`);
    this.recovered();
  }

  async close(): Promise<void> {
    this.#stopHeartbeat();
    await this.#heartbeat();
  }

  #soFar(): number {
    return (
      this.#total + (this.#outage ? this.dependencies.clock.elapsed() - this.#outage.since : 0)
    );
  }

  #endOutage(): void {
    const lasted = this.#soFar() - this.#total;
    this.#outage = null;
    if (lasted < NOTICEABLE_MS) return;
    this.#total += lasted;
    this.recovered();
  }

  async #heartbeat(): Promise<void> {
    const { log, clock } = this.dependencies;
    this.noticeJump();
    const now = clock.now();
    const codes = [...this.#timed.keys()];
    if (codes.length === 0) return;
    // A touch never fails, so a read is what finds an outage while no one is playing.
    await this.during('read', () => log.seqs(codes.slice(0, 1))).catch(() => undefined);
    if (this.#outage) return;
    for (let from = 0; from < codes.length; from += TOUCHED_AT_ONCE) {
      if (from > 0) await new Promise<void>(this.dependencies.defer);
      await log.touch(codes.slice(from, from + TOUCHED_AT_ONCE), now);
    }
    for (const [code, { endsAt }] of this.#timed)
      if (endsAt + this.owedTo(code) <= now) this.#timed.delete(code);
  }
}
