import type { Answer, Command, CommandOf, Refusal, RefusalCode } from '@tumbletile/protocol';
import { refuse } from './messages/index.ts';
import type { Channel } from './transport.ts';

interface Queued {
  command: Command;
  resolve(answer: Answer): void;
  /** How often it has been sent. An earlier try may have been accepted. */
  tries: number;
  inFlight: boolean;
}

/** These would take effect twice, so they are never sent again. */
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
  #queue: Queued[] = [];

  constructor(
    private readonly changed: () => void,
    private readonly stalled: () => void,
  ) {}

  get moves(): CommandOf<'move'>[] {
    return this.#queue.flatMap(({ command }) => (command.type === 'move' ? [command] : []));
  }

  add(command: Command): Promise<Answer> {
    return new Promise((resolve) =>
      this.#queue.push({ command, resolve, tries: 0, inFlight: false }),
    );
  }

  /** Sends whatever is not on its way. */
  flush(channel: Pick<Channel, 'send'>): void {
    for (const queued of this.#queue.filter(({ inFlight }) => !inFlight)) {
      const attempt = ++queued.tries;
      queued.inFlight = true;
      channel.send(queued.command, (answer) => {
        const repeated =
          attempt > 1 && !answer.ok && answer.code === ALREADY_DONE[queued.command.type];
        // Any try can show that it was accepted, but only the latest can show that it was not.
        if (answer.ok || repeated) this.#settle(queued, answer.ok ? answer : { ok: true });
        else if (queued.inFlight && queued.tries === attempt) this.#refused(queued, answer);
      });
    }
  }

  /** No answer will come for what is on its way: the next flush sends it again. */
  requeue(): void {
    for (const queued of this.#queue.filter(({ inFlight }) => inFlight)) {
      queued.inFlight = false;
      if (NOT_REPEATABLE.includes(queued.command.type)) {
        this.#settle(queued, refuse('unavailable', 'client.dropped'));
      }
    }
  }

  abandon(answer: Answer): void {
    for (const queued of this.#queue) this.#settle(queued, answer);
  }

  #refused(queued: Queued, answer: Refusal): void {
    const { command } = queued;
    if (NOT_REPEATABLE.includes(command.type)) return this.#settle(queued, answer);
    if (
      answer.code === 'unavailable' ||
      (answer.code === 'rate-limited' && command.type === 'move')
    ) {
      this.requeue();
      return this.stalled();
    }
    if (command.type !== 'move') return this.#settle(queued, answer);
    // The moves behind a refused one assumed that it would be accepted.
    for (const other of this.#queue.slice(this.#queue.indexOf(queued))) {
      if (other.command.type === 'move' && other.command.seat === command.seat)
        this.#settle(other, answer);
    }
  }

  #settle(queued: Queued, answer: Answer): void {
    queued.inFlight = false;
    this.#queue = this.#queue.filter((other) => other !== queued);
    this.changed();
    queued.resolve(answer);
  }
}
