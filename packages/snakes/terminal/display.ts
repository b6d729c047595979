import type { TimedOut } from '@tumbletile/protocol';
import {
  describe,
  describeOpening,
  landing,
  snakesRules,
  type HouseRules,
  type Moved,
  type SnakesEvent,
  type SnakesState,
  type Square,
} from '../rules/index.ts';
import { drawToken, type Size, type Terminal } from '@tumbletile/terminal';
import { drawBoard } from './draw-board.ts';
import { describeHouseRules } from './house-rules.ts';

const STEP_MS = 70;
const JUMP_MS = 350;

/** A match as the terminal shows it, from its events alone: the same on one keyboard and online. */
export class SnakesDisplay {
  state: SnakesState;
  /** Where the tokens are drawn, which is behind the state while one walks. */
  #squares: readonly Square[];

  constructor(
    private readonly terminal: Terminal,
    private readonly names: readonly string[],
    rules: HouseRules,
  ) {
    this.state = snakesRules.setup(rules, names.length);
    this.#squares = this.state.squares;
    terminal.screen.print(...describeHouseRules(rules), ...describeOpening(names));
  }

  /** `slowness` stretches the animation; at 0 there is none. */
  async showEvent(event: SnakesEvent | TimedOut, slowness: number): Promise<void> {
    const { rules, order } = this.state;
    const lines = describe(event, { names: this.names, rules, order });
    if (event.type === 'move' && slowness > 0) await this.#walk(event, slowness);
    if (event.type !== 'timed-out') this.state = snakesRules.evolve(this.state, event);
    this.#squares = this.state.squares;
    const { screen, paint } = this.terminal;
    screen.print(
      ...lines.map((line) => (event.type === 'won' ? paint(line, { bold: true }) : line)),
    );
  }

  draw(size: Size): string[] {
    const { paint } = this.terminal;
    const { rules, order, turn, winner } = this.state;
    const players = (order ?? [...this.names.keys()]).map((seat) => {
      const isUp = seat === (winner ?? turn);
      const mark = isUp ? (winner === null ? '›' : '★') : ' ';
      const square = String(this.#squares[seat]).padStart(3);
      return ` ${mark} ${drawToken(seat, paint)} ${square}  ${paint(this.names[seat] ?? '', { bold: isUp })}`;
    });
    return ['', ...drawBoard(this.#squares, rules, size, paint), '', ...players];
  }

  async #walk(move: Moved, slowness: number): Promise<void> {
    const { screen } = this.terminal;
    if (!screen.draws) return;
    const steps = move.landed === move.from && this.state.rules.overshoot === 'stay' ? 0 : move.die;
    for (let step = 1; step <= steps; step++) {
      this.#squares = this.#squares.with(move.seat, landing(move.from, step, this.state.rules));
      screen.print();
      await this.terminal.pause(STEP_MS * slowness);
    }
    if (move.to !== move.landed) await this.terminal.pause(JUMP_MS * slowness);
  }
}
