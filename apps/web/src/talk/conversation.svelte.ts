import type { Talk } from '@tumbletile/protocol';
import { announce } from '@tumbletile/ui/announcer.svelte.ts';
import { playSound } from '@tumbletile/ui/device/sound.ts';
import { recall, remember } from '@tumbletile/ui/device/storage.ts';
import type { RoomSession } from '@tumbletile/ui/room/session.svelte.ts';
import { textOf } from './emotes.ts';
import { t } from '../messages/index.ts';

/** Seat numbers shift as people leave, so a line keeps its speaker's lasting id. */
export type Line = Talk & { id: number; speaker: number | undefined };
type Speaker = Pick<Talk, 'from' | 'name'>;

const KEPT = 100;
const BUBBLES = 3;
const BUBBLE_MS = 4000;

/** What has been said in a room while this page was open. */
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
  readonly bubbles = $derived(this.lines.filter(({ id }) => id > this.#faded).slice(-BUBBLES));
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

  hear(talk: Talk): void {
    const speaker = this.session.room.seats[talk.seat ?? -1]?.player;
    const id = this.#count++;
    this.#lines = [...this.#lines.slice(1 - KEPT), { ...talk, id, speaker }];
    setTimeout(() => (this.#faded = Math.max(this.#faded, id)), BUBBLE_MS);
    if (this.#isMuted(talk)) return;
    this.unread ||= 'text' in talk;
    announce(t('web.talk.says', { name: talk.name, text: textOf(talk) }));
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
