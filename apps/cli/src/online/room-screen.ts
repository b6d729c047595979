import type { Change, RoomConnection } from '@tumbletile/client';
import type { RoomState } from '@tumbletile/protocol';
import {
  drawKeys,
  seatToMove,
  type KeyHelp,
  type MatchScreen,
  type Size,
  type Terminal,
} from '@tumbletile/terminal';
import { findGame } from '../games.ts';
import { DRAFT_KEYS, drawDraft, TALK_KEY } from './chat.ts';
import { actionsIn } from './room-actions.ts';
import { describeSeating, describeTalk, describeWait } from './describe-room.ts';
import { printable } from './printable.ts';

/** Shows a room's updates one after another, each event once, however often the link drops. */
export class RoomScreen {
  match: MatchScreen | null = null;
  /** Resolves once every update so far has been shown. */
  shown: Promise<void>;
  #begin = (): void => undefined;
  #room: RoomState | null = null;
  #eventsShown = 0;
  #backlog = 0;
  #deadline: number | null = null;
  #notice = '';
  #draft: string | null = null;
  #isClosed = false;
  readonly #ticking: NodeJS.Timeout;

  constructor(
    private readonly terminal: Terminal,
    private readonly connection: RoomConnection,
  ) {
    const { screen } = terminal;
    this.shown = new Promise((resolve) => (this.#begin = resolve));
    let clock: RoomState['clock'] = null;
    connection.on('update', (change) => {
      if (change.room.clock !== clock) {
        clock = change.room.clock;
        this.#deadline = clock && performance.now() + clock.msLeft;
      }
      this.#backlog++;
      this.#queue(() => this.#apply(printable(change)));
    });
    connection.on('talk', (talk) => this.#queue(() => screen.print(describeTalk(printable(talk)))));
    connection.on('notice', (text) => {
      if (text) this.#queue(() => screen.print(`From this server's admin: ${printable(text)}`));
    });
    connection.on('presence', () => screen.print());
    connection.on('status', (status) => {
      const lines = status === 'reconnecting' && !screen.draws ? ['Reconnecting…'] : [];
      this.#queue(() => screen.print(...lines));
    });
    const stopExplaining = connection.on('turned-away', ({ message }) => {
      stopExplaining();
      // Not queued, since the queue waits for a first connection.
      screen.print(`${printable(message)} Trying again…`);
    });
    this.#ticking = setInterval(() => this.#deadline && screen.print(), 500);
  }

  /** Until now, what arrives is held back, so that it does not break into a question. */
  open(): void {
    this.terminal.show((size) => this.#draw(size));
    this.#begin();
  }

  /** Says why something was refused, until the next key. */
  notify(message: string): void {
    this.#notice = printable(message);
    const { screen } = this.terminal;
    screen.print(...(screen.draws || !message ? [] : [this.#notice]));
  }

  /** Shows a chat message while it is being typed, in place of the keys. */
  showDraft(draft: string | null): void {
    this.#draft = printable(draft);
    this.terminal.screen.print();
  }

  async close(): Promise<void> {
    clearInterval(this.#ticking);
    this.#isClosed = true;
    this.#begin();
    await this.shown;
    this.terminal.screen.print();
  }

  #queue(task: () => void | Promise<void>): void {
    this.shown = this.shown.then(task);
    // A fault ends the input, and reaches whoever awaits `shown` next.
    this.shown.catch(() => this.terminal.input.close());
  }

  async #apply({ room, events, whole }: Change): Promise<void> {
    const before = this.#room;
    this.#room = room;
    // A restored backup may know less of the match than has been shown.
    const isAnother =
      room.match !== before?.match ||
      room.phase === 'lobby' ||
      (whole && events.length < this.#eventsShown);
    if (isAnother) this.match = null;
    if (room.phase === 'lobby') this.terminal.screen.print(...describeSeating(before, room));
    else if (!this.match) {
      const screen = await findGame(room.game)?.loadScreen();
      this.match = screen?.openMatch(this.terminal, room) ?? null;
      this.#eventsShown = 0;
    }
    const fresh = whole ? events.slice(this.#eventsShown) : events;
    this.#eventsShown += fresh.length;
    await this.match?.showEvents(fresh, room, !whole && this.#backlog === 1);
    this.#backlog--;
    this.terminal.screen.print();
  }

  #draw(size: Size): string[] {
    const room = this.#room;
    if (!room) return [];
    const picture = this.match?.draw(room, size) ?? [];
    if (this.#isClosed) return [...picture, ''];
    const { hasKeys, paint } = this.terminal;
    const draft = this.#draft === null ? [] : [drawDraft(this.#draft, size.columns)];
    const keys = hasKeys ? this.#keys(room).map((line) => ` ${drawKeys(line, paint)}`) : [];
    return [...picture, '', ` ${this.#status(room)}`, ...draft, ...keys];
  }

  #keys(room: RoomState): (readonly KeyHelp[])[] {
    if (this.#draft !== null) return [DRAFT_KEYS];
    const seat = seatToMove(room);
    const actions = actionsIn(room).map(({ key, label }): KeyHelp => [key.toUpperCase(), label]);
    const lines = (seat === undefined ? null : this.match?.keys(room, seat)) ?? [
      [...actions, ['Q', 'quits'] as const],
    ];
    const talk: KeyHelp[] = room.settings.chat ? [[TALK_KEY.toUpperCase(), 'chat']] : [];
    return [...lines.slice(0, -1), [...(lines.at(-1) ?? []), ...talk]];
  }

  #status(room: RoomState): string {
    if (this.connection.status === 'reconnecting') return 'Reconnecting… Ctrl-C quits.';
    const seconds =
      this.#deadline && Math.max(0, Math.ceil((this.#deadline - performance.now()) / 1000));
    const situation = this.#notice || describeWait(room, this.connection.presence.away);
    return seconds === null ? situation : `${situation} ${seconds} s left.`;
  }
}
