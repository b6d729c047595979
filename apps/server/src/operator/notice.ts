import { repeat, type Cancel, type Clock } from '@tumbletile/runtime';
import type { Notice } from '@tumbletile/server-kit';
import type { Topics } from './topics.ts';

const REPEAT_MS = 2000;

/** A notice, or with no text the taking down of one. Of two, the later is the one that stands. */
interface Posting {
  postedAt: number;
  text: string | null;
  until: number;
}

/**
 * The admin's notice to everyone. It is not stored, so a restart ends it. Nodes repeat it to each
 * other until its time is up, which covers a lost message and a node that has just started.
 */
export class NoticeBoard {
  #posting: Posting = { postedAt: 0, text: null, until: 0 };
  #shown: string | null = null;
  #stopRepeating: Cancel | undefined;

  constructor(
    private readonly clock: Clock,
    private readonly topics: Topics,
    private readonly show: (text: string | null) => void,
  ) {
    topics.on<Posting>('notice', (posting) => this.#take(posting));
  }

  get current(): Notice | null {
    const { text, until } = this.#posting;
    return text !== null && this.clock.now() < until ? { text, until } : null;
  }

  post(notice: Notice | null): void {
    const before = this.#posting;
    const postedAt = Math.max(this.clock.now(), before.postedAt + 1);
    this.#take({ postedAt, text: notice?.text ?? null, until: notice?.until ?? before.until });
    this.topics.tell('notice', this.#posting);
  }

  close(): void {
    this.#stopRepeating?.();
    this.#stopRepeating = undefined;
  }

  #take(posting: Posting): void {
    if (posting.postedAt <= this.#posting.postedAt) return;
    this.#posting = posting;
    this.#showChange();
    this.#stopRepeating ??= repeat(this.clock, REPEAT_MS, () => {
      this.#showChange();
      if (this.clock.now() < this.#posting.until) this.topics.tell('notice', this.#posting);
      else this.close();
    });
  }

  #showChange(): void {
    const text = this.current?.text ?? null;
    if (text !== this.#shown) this.show((this.#shown = text));
  }
}
