import { announce } from '@tumbletile/ui/announcer.svelte.ts';
import { playSound } from '@tumbletile/ui/device/sound.ts';
import { untrack } from 'svelte';
import { describe, type Scene, type SeenEvent } from '../../rules/index.ts';
import { namesOf, type WordsSession } from '../session.ts';
import { spoken, worthTelling } from './story.ts';

/** Tells the match: in the log, and each new event once to the live region and in sound. */
export class Narrator {
  readonly events: SeenEvent[];
  readonly lines: string[];

  constructor(session: WordsSession, you: number | null) {
    const scene: Scene = $derived({ names: namesOf(session), you });
    this.events = $derived(worthTelling(session.events, you, session.room.settings.supervised));
    this.lines = $derived(this.events.flatMap((event) => describe(event, scene)));

    // A reconnection brings the whole match again, so what is new is found by counting.
    let told = this.events.length;
    $effect(() => {
      const news = this.events.slice(told);
      told = this.events.length;
      untrack(() => {
        for (const line of news.flatMap((event) => spoken(event, scene))) announce(line);
        sound(
          news.findLast(({ type }) => type !== 'over'),
          you,
        );
      });
    });

    const lastCall = $derived(session.room.clock?.kind === 'last-call');
    $effect(() => {
      if (lastCall) announce('Last call: the race ends once no one has moved for a minute.');
    });
  }
}

function sound(event: SeenEvent | undefined, you: number | null): void {
  if (event?.type === 'discarded') playSound('discard');
  if (event?.type === 'kept') playSound('bounce');
  if (event?.type !== 'scored') return;
  if (event.seat !== you) playSound('pop');
  else playSound(event.listed ? 'rise' : 'score');
}
