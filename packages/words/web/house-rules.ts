import { pageLanguage } from '@tumbletile/messages';
import { t } from '../messages/index.ts';
import {
  CLASSIC,
  DECK_SIZES,
  RELAXED,
  type HouseRules,
  type WordsOptions,
} from '../rules/index.ts';

export const STYLES = { Classic: CLASSIC, Relaxed: RELAXED };

/** Options with what they leave out filled in, as the server would. */
export function completed(options: Partial<WordsOptions>): WordsOptions {
  const preview = options.list ? DECK_SIZES.max : CLASSIC.preview;
  return { ...CLASSIC, preview, tiles: DECK_SIZES.usual, ...options };
}

/** The name of these house rules, if they have one. */
export function styleOf({
  preview,
  freeDiscard,
  takeBack,
}: HouseRules): keyof typeof STYLES | null {
  const same = (style: HouseRules): boolean =>
    style.preview === preview && style.freeDiscard === freeDiscard && style.takeBack === takeBack;
  if (same(CLASSIC)) return 'Classic';
  return same(RELAXED) ? 'Relaxed' : null;
}

/** A match's clock, of which 0 seconds means none. */
export function durationOf(seconds: number): string {
  if (seconds === 0) return t('words.options.no-clock');
  return seconds % 60 === 0
    ? t('words.options.minutes', { count: seconds / 60 })
    : t('words.options.seconds', { count: seconds });
}

export function describeOptions(partial: Partial<WordsOptions>): string[] {
  const { tiles, preview, freeDiscard, takeBack, matchSeconds } = completed(partial);
  const { language = 'en', exactLetters, listOnly } = partial;
  const faceUp = t('words.options.next-face-up', { count: preview });
  return [
    !listOnly && language !== pageLanguage() && t('words.options.in-language', { language }),
    exactLetters && t('words.options.exact-letters'),
    listOnly && t('words.options.list-only'),
    tiles !== DECK_SIZES.usual && t('words.options.tile-count', { count: tiles }),
    preview > 0 && (preview >= tiles ? t('words.options.all-face-up') : faceUp),
    freeDiscard && t('words.options.free-discard'),
    takeBack && t('words.board.take-back'),
    matchSeconds && t('words.options.on-the-clock', { time: durationOf(matchSeconds) }),
  ].filter((line) => typeof line === 'string');
}
