import { pageLanguage } from '@tumbletile/messages';

/** What a list may be marked as, so that the right voice reads it. */
export const LIST_LANGUAGES = 'en es fr de it pt nl pl cs sv tr el ru uk he ar'.split(' ');

/** Letters that point to one language. The first that fits is taken. */
const TELLING_LETTERS = {
  el: /\p{sc=Greek}/u,
  uk: /[ЄЇҐ]/,
  ru: /\p{sc=Cyrillic}/u,
  he: /\p{sc=Hebrew}/u,
  ar: /\p{sc=Arabic}/u,
  pt: /[ÃÕ]/,
  pl: /[ŁĄĘ]/,
  cs: /[ŘĚŮ]/,
  sv: /Å/,
  de: /[ẞÄÖ]/,
  es: /[ÑÁÍÓ]/,
  fr: /[ÈÊÇŒ]|^[LD]'/,
};

/** An English list may have a CRÈME in it, so letters tell only if this share of its words has them. */
const TELLING_SHARE = 0.15;

/** A first guess: by the words' letters, or else the page's language if they could be in it. */
export function guessLanguage(words: readonly string[]): string {
  const tells = (letters: RegExp): boolean =>
    words.filter((word) => letters.test(word)).length > TELLING_SHARE * words.length;
  const [told] = Object.entries(TELLING_LETTERS).find(([, letters]) => tells(letters)) ?? [];
  return told ?? (['es', 'fr', 'de'].includes(pageLanguage()) ? pageLanguage() : 'en');
}
