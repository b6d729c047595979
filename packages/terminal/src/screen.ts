import type { Stdout } from './process-io.ts';

export interface Size {
  columns: number;
  rows: number;
}

/** Draws itself to fit. */
export type Picture = (size: Size) => string[];

const CURSOR = { hide: '\x1b[?25l', show: '\x1b[?25h' };
const WRAPPING = { off: '\x1b[?7l', on: '\x1b[?7h' };
const CLEAR = { line: '\x1b[2K', below: '\x1b[J' };

/** A scrolling log, above a picture that is redrawn in place. A pipe gets only the lines. */
export class Screen {
  #picture: Picture | null = null;
  #height = 0;
  readonly #redraw = (): void => this.print();

  constructor(
    private readonly out: Stdout,
    readonly draws: boolean,
  ) {
    if (draws) out.on('resize', this.#redraw);
  }

  print(...lines: string[]): void {
    if (!this.#picture) {
      if (lines.length > 0) this.out.write(`${lines.join('\n')}\n`);
      return;
    }
    // A terminal that does not know its size reports 0.
    const size = { columns: this.out.columns || 80, rows: this.out.rows || 24 };
    // The cursor cannot move above the top row, so the picture is cut to fit and its lines do not wrap.
    const picture = this.#picture(size).slice(-Math.max(1, size.rows - 1));
    const up = this.#height > 0 ? `\x1b[${this.#height}A` : '';
    const log = lines.length > 0 ? `${CLEAR.below}${lines.join('\n')}\n` : '';
    const drawn = picture.map((line) => `${CLEAR.line}${line}\n`).join('');
    this.#height = picture.length;
    this.out.write(
      `${CURSOR.hide}\r${up}${log}${WRAPPING.off}${drawn}${WRAPPING.on}${CLEAR.below}`,
    );
  }

  show(picture: Picture): void {
    if (!this.draws) return;
    this.#picture = picture;
    this.print();
  }

  /** Leaves the picture as it stands, with the cursor below it. */
  close(): void {
    this.out.off('resize', this.#redraw);
    if (this.#picture) this.out.write(CURSOR.show);
    this.#picture = null;
  }
}
