import {
  refuse,
  type Answer,
  type Command,
  type CommandOf,
  type Refusal,
  type RefusalCode,
} from '@tumbletile/protocol';

interface Letter {
  command: Command;
  resolve(answer: Answer): void;
  /** Has gone out before, so it may have been accepted already. */
  tries: number;
  inFlight: boolean;
}

type Transmit = (command: Command, answered: (answer: Answer) => void) => void;

/** Doing these twice is not the same as doing them once. */
const NOT_REPEATABLE: readonly Command['type'][] = ['add-bot', 'chat', 'emote'];

/** How a command is refused when it is sent again after it has counted. */
const ALREADY_DONE: Partial<Record<Command['type'], RefusalCode>> = {
  move: 'stale',
  start: 'wrong-phase',
  stop: 'wrong-phase',
  rematch: 'wrong-phase',
  remove: 'not-found',
  leave: 'not-your-seat',
};

/** Commands that have no answer yet, in the order in which they were given. */
export class Outbox {
  #letters: Letter[] = [];

  constructor(
    private readonly changed: () => void,
    private readonly stalled: () => void,
  ) {}

  get moves(): CommandOf<'move'>[] {
    return this.#letters.flatMap(({ command }) => (command.type === 'move' ? [command] : []));
  }

  add(command: Command): Promise<Answer> {
    return new Promise((resolve) =>
      this.#letters.push({ command, resolve, tries: 0, inFlight: false }),
    );
  }

  /** Sends whatever is not on its way. */
  flush(transmit: Transmit): void {
    for (const letter of this.#letters.filter(({ inFlight }) => !inFlight)) {
      const attempt = ++letter.tries;
      letter.inFlight = true;
      transmit(letter.command, (answer) => {
        const repeated =
          attempt > 1 && !answer.ok && answer.code === ALREADY_DONE[letter.command.type];
        // That it counted is true whichever try says so. A refusal only speaks for the latest.
        if (answer.ok || repeated) this.#settle(letter, answer.ok ? answer : { ok: true });
        else if (letter.inFlight && letter.tries === attempt) this.#refused(letter, answer);
      });
    }
  }

  /** No answer will come for what is on its way: the next flush sends it again. */
  recall(): void {
    for (const letter of this.#letters.filter(({ inFlight }) => inFlight)) {
      letter.inFlight = false;
      if (NOT_REPEATABLE.includes(letter.command.type)) {
        this.#settle(
          letter,
          refuse('unavailable', 'The connection dropped, so that may not have gone through.'),
        );
      }
    }
  }

  abandon(answer: Answer): void {
    for (const letter of this.#letters) this.#settle(letter, answer);
  }

  #refused(letter: Letter, answer: Refusal): void {
    const { command } = letter;
    if (NOT_REPEATABLE.includes(command.type)) return this.#settle(letter, answer);
    if (
      answer.code === 'unavailable' ||
      (answer.code === 'rate-limited' && command.type === 'move')
    ) {
      this.recall();
      return this.stalled();
    }
    if (command.type !== 'move') return this.#settle(letter, answer);
    // The moves behind a refused one were made for a board that never came to be.
    for (const other of this.#letters.slice(this.#letters.indexOf(letter))) {
      if (other.command.type === 'move' && other.command.seat === command.seat)
        this.#settle(other, answer);
    }
  }

  #settle(letter: Letter, answer: Answer): void {
    letter.inFlight = false;
    this.#letters = this.#letters.filter((other) => other !== letter);
    this.changed();
    letter.resolve(answer);
  }
}
