import { setTimeout as pause } from 'node:timers/promises';
import { connect, type ConnectOptions, type RoomConnection } from '@tumbletile/client';
import type { Command, RoomState } from '@tumbletile/protocol';
import { isOpen, moveOf } from '@tumbletile/words/rules';
import type { Action, WordsMove, WordsView } from '@tumbletile/words/rules';
import type { Random } from './seeded-random.ts';
import type { ClientHistory } from './client-history.ts';

export interface Pace {
  /** The mean time that a player takes over a move. */
  thinkingMs: number;
  /** Once set, a finished match has no rematch. */
  lastMatch: boolean;
}

type OpenBoard = Extract<WordsView['boards'][number], { hand: string }>;

const MOVES_IN_A_RACE = 30;

/** Plays through the product's own client, and keeps all that it is told. */
export class SimulatedPlayer {
  readonly history: ClientHistory = { updates: [], acknowledged: [], refusals: [] };
  readonly connection: RoomConnection;

  constructor(
    readonly options: ConnectOptions,
    private readonly pace: Pace,
    private readonly random: Random,
  ) {
    this.connection = connect(options);
    this.connection.on('update', ({ room, events, whole }) => {
      const { seq, match, phase, moves, commitment, view, you } = room;
      const update = { seq, match, phase, moves, commitment, view, you, whole, events };
      this.history.updates.push(update);
    });
  }

  /** Its own, in a game of words. */
  get board(): OpenBoard {
    const { room } = this.connection;
    const board = (room?.view as WordsView | undefined)?.boards[room?.you.seats[0] ?? 0];
    if (!board || !isOpen(board)) throw new Error('A player was not shown its own board.');
    return board;
  }

  async must(command: Command): Promise<void> {
    const answer = await this.connection.send(command);
    if (!answer.ok) throw new Error(`${command.type} was refused: ${answer.message}`);
  }

  /** Makes these moves in a game of words, gives up if that is not the end, and waits for the end. */
  async follow(actions: Action[]): Promise<void> {
    for (const action of [...actions, 'give-up'] as const) {
      await pause(this.random(this.pace.thinkingMs + 1));
      const room = await this.connection.until(({ phase }) => phase !== 'lobby');
      if (!this.board.over) await this.#make(room, room.you.seats[0] ?? 0, moveOf(action), 0);
    }
    await this.connection.until(({ phase }) => phase === 'finished');
  }

  async play(match: number): Promise<void> {
    const seatToMove = ({ waitingOn, you }: RoomState): number | undefined =>
      you.seats.find((seat) => waitingOn.includes(seat));
    for (;;) {
      const room = await this.connection.until(
        (now) => now.match >= match && (now.phase === 'finished' || seatToMove(now) !== undefined),
      );
      const seat = seatToMove(room);
      if (seat === undefined) return;
      await pause(this.random(2 * this.pace.thinkingMs + 1));
      if (this.connection.room?.moves[seat] !== room.moves[seat]) continue;
      await Promise.all(
        this.#choose(room, seat).map((move, ahead) => this.#make(room, seat, move, ahead)),
      );
    }
  }

  /** A racer sends two moves without waiting, as a quick typist's browser does. */
  #choose({ game, moves }: RoomState, seat: number): (WordsMove | { type: 'roll' })[] {
    if (game === 'snakes') return [{ type: 'roll' }];
    const { board } = this;
    const place: WordsMove = { type: 'place', at: this.random(2) ? 'start' : 'end' };
    if ((moves[seat] ?? 0) >= MOVES_IN_A_RACE) return [{ type: 'give-up' }];
    if (board.hand) return [place];
    return ['scores', 'discards'].includes(board.verdict)
      ? [{ type: 'score' }]
      : [{ type: 'draw' }, place];
  }

  async #make(
    { match, moves }: RoomState,
    seat: number,
    move: unknown,
    ahead: number,
  ): Promise<void> {
    const made = { match, seat, n: (moves[seat] ?? 0) + ahead, move };
    const answer = await this.connection.send({ type: 'move', ...made });
    if (answer.ok) this.history.acknowledged.push(made);
    else if (this.connection.status !== 'closed') this.history.refusals.push(answer.code);
  }
}
