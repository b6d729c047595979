import type { ProcessIo, Stdout } from './process-io.ts';
import type { Outcome } from './outcome.ts';
import { Input } from './input.ts';
import { isScreen, paintFor, type Paint } from './paint.ts';
import { Screen, type Picture } from './screen.ts';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const INTERRUPTED = 130;

/** Whether what `press` gave asks to leave the game. */
export function isQuitting(pressed: string): boolean {
  return pressed === 'q' || pressed === 'quit';
}

/** A game's input and output, whether on a terminal or in a pipe. */
export class Terminal {
  readonly screen: Screen;
  readonly input: Input;
  readonly paint: Paint;
  /** A person is typing, so single keys can be read. */
  readonly hasKeys: boolean;
  readonly #out: Stdout;
  readonly #interruption = new AbortController();

  constructor(io: ProcessIo, out: Stdout) {
    this.#out = out;
    this.screen = new Screen(out, isScreen(out, io.env));
    this.paint = paintFor(out, io.env);
    this.hasKeys = this.screen.draws && io.stdin.isTTY === true;
    this.input = new Input(io.stdin, this.hasKeys ? out : null, this.interrupt);
  }

  /** Aborted by Ctrl-C, or by a signal to stop. */
  get interruption(): AbortSignal {
    return this.#interruption.signal;
  }

  readonly interrupt = (): void => {
    this.#interruption.abort();
    this.input.close();
  };

  /** The answer, trimmed, or `null` at the end of input. */
  async ask(question: string): Promise<string | null> {
    // An answer that was typed ahead has had its echo already.
    if (this.hasKeys && !this.input.hasWaiting) this.input.prompt(`${question} `);
    else this.screen.print(question);
    const answer = await this.input.next();
    if (answer === null && this.hasKeys) this.#out.write('\n');
    return answer?.trim() ?? null;
  }

  /** Ends the questions and begins play: the picture is drawn, and keys count one by one. */
  show(picture: Picture): void {
    if (this.hasKeys) this.input.readKeys();
    this.screen.show(picture);
  }

  /** The name of the next key, or in a pipe the next line. `null` at the end of input. */
  async press(): Promise<string | null> {
    const pressed = await this.input.next();
    return this.hasKeys && pressed === ' ' ? 'space' : (pressed?.trim().toLowerCase() ?? null);
  }

  /** Holds a frame of animation, unless no one sees it or a key is already waiting. */
  async pause(ms: number): Promise<void> {
    const hurried = this.interruption.aborted || (this.hasKeys && this.input.hasWaiting);
    if (this.screen.draws && !hurried) await new Promise((resolve) => setTimeout(resolve, ms));
  }
}

/**
 * Runs a game between the welcome and the closing message, and leaves the terminal as it was.
 * When standard output is kept for JSON, there is neither, and questions go to standard error.
 */
export async function withTerminal(
  io: ProcessIo,
  { title, json = false }: { title: string; json?: boolean },
  play: (terminal: Terminal) => Promise<Outcome>,
): Promise<Outcome> {
  const terminal = new Terminal(io, json ? io.stderr : io.stdout);
  const { screen, input, paint } = terminal;
  for (const signal of SIGNALS) io.on(signal, terminal.interrupt);
  if (!json) screen.print(`${paint('Welcome to Tumbletile!', { bold: true })} ${title}`);
  let outcome: Outcome;
  try {
    outcome = await play(terminal);
  } finally {
    for (const signal of SIGNALS) io.off(signal, terminal.interrupt);
    input.close();
    screen.close();
  }
  if (!json && typeof outcome === 'number') screen.print('Thanks for playing Tumbletile. Goodbye!');
  return terminal.interruption.aborted ? INTERRUPTED : outcome;
}
