import type { Talk } from '@tumbletile/protocol';
import { announce } from '@tumbletile/ui/announcer.svelte.ts';
import { playSound } from '@tumbletile/ui/device/sound.ts';
import { recall, remember } from '@tumbletile/ui/device/storage.ts';
import { wordsOf } from './emotes.ts';

export type Line = Talk & { id: number };
type Speaker = Pick<Talk, 'from' | 'name'>;

const KEPT = 100;
const BUBBLES = 3;
const BUBBLE_MS = 4000;

/** What has been said in a room while this page was open. */
export class Conversation {
  /** Text has come since the conversation was last open. */
  unread = $state(false);

  #muted: string[] = $state.raw(recall('muted-speakers', []));
  #lines: Line[] = $state.raw([]);
  #faded = $state(-1);
  #count = 0;

  readonly lines = $derived(this.#lines.filter((line) => !this.#isMuted(line)));
  readonly bubbles = $derived(this.lines.filter(({ id }) => id > this.#faded).slice(-BUBBLES));
  /** Those who have spoken here and are muted, each once. */
  readonly mutedHere: Speaker[] = $derived(
    this.#muted.flatMap((from) => this.#lines.findLast((line) => line.from === from) ?? []),
  );

  hear(talk: Talk): void {
    const id = this.#count++;
    this.#lines = [...this.#lines.slice(1 - KEPT), { ...talk, id }];
    setTimeout(() => (this.#faded = Math.max(this.#faded, id)), BUBBLE_MS);
    if (this.#isMuted(talk)) return;
    this.unread ||= 'text' in talk;
    announce(`${talk.name} says: ${wordsOf(talk)}`);
    playSound('pop');
  }

  markRead(): void {
    this.unread = false;
    this.#faded = this.#count - 1;
  }

  setMuted({ from }: Speaker, muted: boolean): void {
    const others = this.#muted.filter((other) => other !== from).slice(1 - KEPT);
    remember('muted-speakers', (this.#muted = muted ? [...others, from] : others));
  }

  #isMuted({ from }: Speaker): boolean {
    return this.#muted.includes(from);
  }
}
