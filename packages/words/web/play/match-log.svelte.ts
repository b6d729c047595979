import { announce } from '@tumbletile/ui/announcer.svelte.ts';
import { playSound } from '@tumbletile/ui/device/sound.ts';
import { untrack } from 'svelte';
import { t } from '../../messages/index.ts';
import {
  describe,
  valueOf,
  type LogContext,
  type SeenEvent,
  type WordLanguage,
} from '../../rules/index.ts';
import { longWordIn } from '../long-word.ts';
import { namesOf, type WordsSession } from '../session.ts';

/** The match's log. Each new event also goes once to the live region, and makes its sound. */
export class MatchLog {
  readonly events: SeenEvent[];
  readonly lines: string[];
  /** The player's own, while it has its moment. */
  readonly longWord: string | null;

  constructor(session: WordsSession, you: number | null) {
    const context: LogContext = $derived({
      names: namesOf(session),
      you,
      classroom: session.room.options.classroom,
    });
    // Pupils are not told each other's scores.
    this.events = $derived(
      session.events.filter(({ seat }) => seat === you || !session.room.settings.supervised),
    );
    this.lines = $derived(this.events.flatMap((event) => describe(event, context)));
    this.longWord = $derived(longWordIn(this.events.filter(({ seat }) => seat === you)));

    // A reconnection brings the whole match again, so what is new is found by counting.
    let told = this.events.length;
    $effect(() => {
      const news = this.events.slice(told);
      told = this.events.length;
      untrack(() => {
        const { language } = session.room.options;
        for (const line of news.flatMap((event) => spoken(event, context, language)))
          announce(line);
        sound(
          news.findLast(({ type }) => type !== 'over'),
          you,
        );
      });
    });

    const lastCall = $derived(session.room.clock?.kind === 'last-call');
    $effect(() => {
      if (lastCall) announce(t('words.race.last-call-spoken'));
    });
  }
}

/** The log's lines for an event, and what the eye would learn from the tiles turning green. */
export function spoken(event: SeenEvent, context: LogContext, language?: WordLanguage): string[] {
  const lines = describe(event, context);
  const long = event.seat === context.you && longWordIn([event]);
  if (long) return [...lines, t('words.play.long-word-spoken', { count: long.length })];
  if (!('verdict' in event) || event.verdict !== 'scores') return lines;
  return [
    ...lines,
    t('words.play.would-score', { word: event.word, points: valueOf(event.word, language) }),
  ];
}

export function sound(event: SeenEvent | undefined, you: number | null): void {
  if (event?.type === 'discarded') playSound('discard');
  if (event?.type === 'kept') playSound('bounce');
  if (event?.type !== 'scored') return;
  if (event.seat !== you) playSound('pop');
  else if (longWordIn([event])) playSound('win');
  else playSound(event.listed ? 'rise' : 'score');
}
