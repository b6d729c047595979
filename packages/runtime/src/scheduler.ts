import {
  botMoveAt,
  move,
  dueAt,
  runDue,
  type Attendance,
  type Room,
  type Seat,
} from '@tumbletile/engine';
import type { Cancel } from './clock.ts';
import type { CommandQueue } from './command-queue.ts';
import type { RoomDependencies } from './dependencies.ts';

/** After a chore or a bot's move has failed, this long passes before the next try. */
const RETRY_MS = 1000;

/** One room's timer. It feeds the room's chores and its bots' moves to the ledger, like any command. */
export class Scheduler {
  #running = false;
  #alarm: { at: number; cancel: Cancel } | null = null;
  #tending = false;
  readonly #thinking: Seat[] = [];
  #notBefore = 0;

  constructor(
    private readonly ledger: CommandQueue,
    private readonly attendance: Attendance,
    private readonly venue: RoomDependencies,
  ) {}

  /** Time passes in a room only while someone is connected to it. */
  setRunning(running: boolean): void {
    this.#running = running;
    this.review();
  }

  /** Sets the alarm for whatever is due first. */
  review(): void {
    const at = this.#running
      ? Math.max(this.#firstDue(this.ledger.room), this.#notBefore)
      : Infinity;
    if (at === (this.#alarm?.at ?? Infinity)) return;
    this.#alarm?.cancel();
    const { clock } = this.venue;
    this.#alarm =
      at === Infinity
        ? null
        : { at, cancel: clock.after(Math.max(0, at - clock.now()), () => this.#ring()) };
  }

  #firstDue(room: Room): number {
    let first = this.#choreAt(room);
    for (const seat of room.play?.status.waitingOn ?? [])
      first = Math.min(first, this.#botAt(room, seat));
    return first;
  }

  #choreAt(room: Room): number {
    return (this.#tending ? null : dueAt(room, this.attendance)) ?? Infinity;
  }

  #botAt(room: Room, seat: Seat): number {
    return (this.#thinking.includes(seat) ? null : botMoveAt(room, seat)) ?? Infinity;
  }

  #ring(): void {
    const { room } = this.ledger;
    const now = this.venue.clock.now();
    this.#alarm = null;
    if (this.#choreAt(room) <= now) {
      this.#tending = true;
      this.ledger.submit(runDue, ({ ok }) => {
        this.#tending = false;
        if (!ok) this.#holdOff();
      });
    }
    for (const seat of room.play?.status.waitingOn ?? [])
      if (this.#botAt(room, seat) <= now) void this.#moveBot(room, seat);
    this.review();
  }

  async #moveBot({ table, play, game }: Room, seat: Seat): Promise<void> {
    const strength = table.seats[seat]?.bot;
    if (!play || !strength) return;
    this.#thinking.push(seat);
    try {
      const viewer = { seats: [seat], host: false };
      const options = game.secrets?.options(table.options, viewer) ?? table.options;
      const chosen = await game.bot.move(
        game.view(play.state, viewer),
        seat,
        options,
        strength,
        table.host,
      );
      const command = { match: table.match, seat, n: play.moves[seat] ?? 0, move: chosen };
      await new Promise<void>((resolve) => {
        this.ledger.submit(
          (room, context) => move(room, { by: 'bot' }, command, context),
          (decision) => {
            if (!decision.ok && decision.code !== 'stale') this.#holdOff();
            resolve();
          },
        );
      });
    } catch (error) {
      if (this.#running) this.venue.logger.warn({ err: error }, 'A bot could not choose its move.');
      this.#holdOff();
    }
    this.#thinking.splice(this.#thinking.indexOf(seat), 1);
    this.review();
  }

  #holdOff(): void {
    this.#notBefore = this.venue.clock.now() + RETRY_MS;
  }
}
