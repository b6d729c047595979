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
  if (seconds === 0) return 'Off';
  return seconds % 60 === 0 ? `${seconds / 60} min` : `${seconds} s`;
}

export function describeOptions(partial: Partial<WordsOptions>): string[] {
  const { tiles, preview, freeDiscard, takeBack, matchSeconds } = completed(partial);
  const faceUp = preview === 1 ? 'Next tile face up' : `Next ${preview} tiles face up`;
  return [
    tiles !== DECK_SIZES.usual && `${tiles} tiles`,
    preview > 0 && (preview >= tiles ? 'Whole deck face up' : faceUp),
    freeDiscard && 'Free discard',
    takeBack && 'Take back',
    matchSeconds && `${durationOf(matchSeconds)} on the clock`,
  ].filter((line) => typeof line === 'string');
}
