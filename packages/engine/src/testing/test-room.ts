import { isRefusal, type RoomState, type WholeUpdate } from '@tumbletile/protocol';
import { parseEntry } from '../format-1.ts';
import type { Game } from '../game.ts';
import { portableHmac } from '../hashes.ts';
import { fairRandom } from '../random.ts';
import * as engine from '../room/index.ts';
import { bidding } from './bidding.ts';

/** A room with its log, clock and presence, and no runtime. Its creator is `ann`, and all are present. */
export class TestRoom {
  now = 1_000_000;
  room: engine.Room;
  /** The entries from the last whole one, as the store would hold them. */
  log: string[];
  /** `plain` is the same game with no way to forfeit. */
  readonly games = new Map<string, Game>([
    ['bidding', bidding()],
    ['plain', { ...bidding(), id: 'plain', forfeit: undefined }],
  ]);
  readonly absent = new Map<string, number>();
  #drawn = 0;

  constructor(
    options: object = {},
    { game = 'bidding', ...more }: { game?: string; public?: boolean } = {},
  ) {
    const choice = engine.chooseGame(this.games, game, options);
    if (isRefusal(choice)) throw new Error(choice.message);
    const entry = engine.firstEntry({ ...choice, host: 'ann', ...more }, this.context);
    this.room = engine.roomFrom(entry, 1, this.games);
    this.log = [JSON.stringify(entry)];
  }

  get context(): engine.Context {
    return {
      now: this.now,
      games: this.games,
      presence: { absentSince: (guest) => this.absent.get(guest) ?? null },
      movesPerSeat: 5000,
      randomHex: (bytes) => `${++this.#drawn}`.padStart(2 * bytes, 'a'),
      random: (seed, counter) => fairRandom(portableHmac, seed, counter),
      isOffensive: (name) => name === 'Rude',
    };
  }

  get table(): engine.Table {
    return this.room.table;
  }

  get names(): string[] {
    return this.table.seats.map(({ name }) => name);
  }

  act(action: (room: engine.Room, context: engine.Context) => engine.Decision): engine.Decision {
    const decision = action(this.room, this.context);
    if (!decision.ok || !decision.entry) return decision;
    if (decision.entry.whole) this.log = [];
    this.log.push(JSON.stringify(decision.entry));
    this.room = decision.room;
    return decision;
  }

  send(guest: string, command: engine.RoomCommand): engine.Decision {
    return this.act((room, context) => engine.handleCommand(room, guest, command, context));
  }

  must(guest: string, command: engine.RoomCommand): this {
    const decision = this.send(guest, command);
    if (!decision.ok) throw new Error(decision.message);
    return this;
  }

  /** Seats each guest under their own id. */
  sit(...guests: string[]): this {
    for (const guest of guests) this.must(guest, { type: 'sit', name: guest });
    return this;
  }

  bid(seat: number): this {
    const { match, seats } = this.table;
    const n = this.room.play?.moves[seat] ?? 0;
    return this.must(seats[seat]?.guest ?? '', {
      type: 'move',
      match,
      seat,
      n,
      move: { type: 'bid' },
    });
  }

  /** Starts the match if it has not begun, and bids until it ends. */
  playOut(): this {
    if (!this.table.start) this.must(this.table.host, { type: 'start' });
    while (!this.table.finish) this.bid(this.room.play?.status.waitingOn[0] ?? 0);
    return this;
  }

  goAway(guest: string): this {
    if (!this.absent.has(guest)) this.absent.set(guest, this.now);
    return this;
  }

  comeBack(guest: string): this {
    this.absent.delete(guest);
    return this.wait(0);
  }

  /** Lets time pass, and does what has fallen due. */
  wait(ms: number): this {
    this.now += ms;
    for (
      let done = 0;
      (engine.dueAt(this.room, this.context.presence) ?? Infinity) <= this.now;
      done++
    ) {
      if (done > 20 || !this.act(engine.runDue).ok) throw new Error('A timed action stays due.');
    }
    return this;
  }

  /** The room as it would wake from its log. */
  wake(): engine.Room {
    const [first, ...rest] = this.log.map(parseEntry) as [engine.Entry, ...engine.Entry[]];
    const start = engine.roomFrom(first, this.room.seq - rest.length, this.games);
    return rest.reduce((room, entry) => engine.advance(room, entry, this.games), start);
  }

  seenBy(guest: string | null): RoomState & WholeUpdate {
    return engine.wholeUpdate(this.room, engine.viewerOf(this.room, guest), this.now);
  }
}
