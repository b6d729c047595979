import { botMoveAt, dueAt, move, runDue } from '@tumbletile/engine';
import type { Decision, PresenceLookup, Room, Seat } from '@tumbletile/engine';
import type { Cancel } from './clock.ts';
import type { Change } from './command-queue.ts';
import type { RoomDependencies } from './dependencies.ts';

/** After a timed action or a bot's move has failed, this long passes before the next try. */
const RETRY_MS = 1000;
/** A timer that is set for over 24 days fires at once. */
const LONGEST_WAIT_MS = 60 * 60 * 1000;

interface Scheduled {
  room: Room;
  presence: PresenceLookup;
  act(change: Change): Promise<Decision>;
}

/** One room's timer. Timed actions and bots' moves join the room's queue like any command. */
export class Scheduler {
  #running = false;
  #timer: { at: number; cancel: Cancel } | null = null;
  #acting = false;
  readonly #thinking: Seat[] = [];
  #notBefore = 0;

  constructor(
    private readonly live: Scheduled,
    private readonly dependencies: RoomDependencies,
  ) {}

  /** Nothing happens in a room unless someone is connected to it. */
  setRunning(running: boolean): void {
    this.#running = running;
    this.reschedule();
  }

  /** Forgets the times that it worked out by a clock that has since jumped. */
  reset(): void {
    this.#notBefore = 0;
    this.#timer?.cancel();
    this.#timer = null;
  }

  /** Sets the timer for whatever is due first. */
  reschedule(): void {
    const at = this.#running ? Math.max(this.#firstDue(this.live.room), this.#notBefore) : Infinity;
    if (at === (this.#timer?.at ?? Infinity)) return;
    this.#timer?.cancel();
    const { clock } = this.dependencies;
    const wait = Math.min(Math.max(0, at - clock.now()), LONGEST_WAIT_MS);
    this.#timer = at === Infinity ? null : { at, cancel: clock.after(wait, () => this.#fire()) };
  }

  #firstDue(room: Room): number {
    let first = this.#actionAt(room);
    for (const seat of room.play?.status.waitingOn ?? [])
      first = Math.min(first, this.#botAt(room, seat));
    return first;
  }

  #actionAt(room: Room): number {
    return (this.#acting ? null : dueAt(room, this.live.presence)) ?? Infinity;
  }

  #botAt(room: Room, seat: Seat): number {
    return (this.#thinking.includes(seat) ? null : botMoveAt(room, seat)) ?? Infinity;
  }

  #fire(): void {
    const { room } = this.live;
    const now = this.dependencies.clock.now();
    this.#timer = null;
    if (this.#actionAt(room) <= now) void this.#runAction();
    for (const seat of room.play?.status.waitingOn ?? [])
      if (this.#botAt(room, seat) <= now) void this.#moveBot(room, seat);
    this.reschedule();
  }

  async #runAction(): Promise<void> {
    this.#acting = true;
    if (!(await this.live.act(runDue)).ok) this.#backOff();
    this.#acting = false;
    this.reschedule();
  }

  async #moveBot({ table, play, game }: Room, seat: Seat): Promise<void> {
    const strength = table.seats[seat]?.bot;
    if (!play || !strength) return;
    this.#thinking.push(seat);
    try {
      const viewer = { seats: [seat], host: false, bot: true };
      const options = game.secrets?.options(table.options, viewer) ?? table.options;
      const view = game.view(play.state, viewer);
      const chosen = await game.bot.move(view, seat, options, strength, table.host);
      const command = { match: table.match, seat, n: play.moves[seat] ?? 0, move: chosen };
      const decision = await this.live.act((room, context) =>
        move(room, { by: 'bot' }, command, context),
      );
      if (!decision.ok && decision.code !== 'stale') this.#backOff();
    } catch (error) {
      if (this.#running)
        this.dependencies.logger.warn({ err: error }, 'A bot could not choose its move.');
      this.#backOff();
    }
    this.#thinking.splice(this.#thinking.indexOf(seat), 1);
    this.reschedule();
  }

  #backOff(): void {
    this.#notBefore = this.dependencies.clock.now() + RETRY_MS;
  }
}
