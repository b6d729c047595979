import type { Talk } from '@tumbletile/protocol';
import { announce } from '@tumbletile/ui/announcer.svelte.ts';
import { playSound } from '@tumbletile/ui/device/sound.ts';
import { recall, remember } from '@tumbletile/ui/device/storage.ts';
import { knownGuest } from '@tumbletile/ui/guest/identity.ts';
import type { RoomSession } from '@tumbletile/ui/room/session.svelte.ts';
import { t } from '../messages/index.ts';
import { textOf } from './emotes.ts';

export type Line = Talk & { index: number };
type Speaker = Pick<Talk, 'from' | 'name'>;

const KEPT = 100;
const BUBBLES = 3;
const BUBBLE_MS = 4000;

/** What has been said in a room while this page was open, and before that in a leisurely one. */
export class Conversation {
  /** Text has come since the conversation was last open. */
  unread = $state(false);

  /** Own messages that the server has not confirmed, and why not once it has refused them. */
  unsent: { text: string; problem: string | null }[] = $state([]);

  #muted: string[] = $state.raw(recall('muted-speakers', []));
  #lines: Line[] = $state.raw([]);
  #faded = $state(-1);
  #count = 0;

  readonly lines = $derived(this.#lines.filter((line) => !this.#isMuted(line)));
  readonly bubbles = $derived(
    this.lines.filter(({ index, earlier }) => index > this.#faded && !earlier).slice(-BUBBLES),
  );
  /** Those who have spoken here and are muted, each once. */
  readonly mutedHere: Speaker[] = $derived(
    this.#muted.flatMap((from) => this.#lines.findLast((line) => line.from === from) ?? []),
  );

  constructor(private readonly session: RoomSession) {}

  async say(text: string): Promise<void> {
    this.unsent = [...this.unsent.filter(({ problem }) => !problem), { text, problem: null }];
    const message = this.unsent.at(-1);
    const answer = await this.session.send({ type: 'chat', text });
    if (answer.ok) this.unsent = this.unsent.filter((other) => other !== message);
    else if (message) announce((message.problem = t('web.talk.not-sent', { why: answer.message })));
  }

  hear(heard: Talk): void {
    // Stored messages come again with each connection.
    if (heard.id && this.#lines.some(({ id }) => id === heard.id)) return;
    const index = this.#count++;
    const talk = { ...heard, index, name: heard.unnamed ? t('web.talk.someone') : heard.name };
    this.#lines = [...this.#lines.slice(1 - KEPT), talk];
    if (talk.earlier) {
      const known =
        talk.from === knownGuest()?.id || talk.id === this.#lastRead()[this.session.code];
      this.unread = !known && (this.unread || !this.#isMuted(talk));
      return;
    }
    setTimeout(() => (this.#faded = Math.max(this.#faded, index)), BUBBLE_MS);
    if (this.#isMuted(talk)) return;
    this.unread ||= 'text' in talk;
    announce(t('web.talk.says', { name: talk.name, text: textOf(talk) }));
    playSound('pop');
  }

  markRead(): void {
    this.unread = false;
    this.#faded = this.#count - 1;
    const last = this.#lines.findLast(({ id }) => id)?.id;
    const others = Object.entries(this.#lastRead()).slice(1 - KEPT);
    if (last) remember('last-read', { ...Object.fromEntries(others), [this.session.code]: last });
  }

  setMuted({ from }: Speaker, muted: boolean): void {
    const others = this.#muted.filter((other) => other !== from).slice(1 - KEPT);
    remember('muted-speakers', (this.#muted = muted ? [...others, from] : others));
  }

  /** By room, the id of the last stored message that was seen here. */
  #lastRead(): Record<string, string> {
    return recall('last-read', {});
  }

  #isMuted({ from }: Speaker): boolean {
    return this.#muted.includes(from);
  }
}
