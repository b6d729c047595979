import { wordLanguageFor, type WordLanguage } from '@tumbletile/lexicon/languages';
import { pageLanguage } from '@tumbletile/messages';
import { recall, remember } from '@tumbletile/ui/device/storage.ts';

const KEY = 'daily-language';

/** The daily that this device last chose, or else that of the page's language, or English. */
export function preferredLanguage(): WordLanguage {
  return wordLanguageFor(recall<string>(KEY, pageLanguage()));
}

export function hasChosenLanguage(): boolean {
  return recall(KEY, '') !== '';
}

export function preferLanguage(language: WordLanguage): void {
  remember(KEY, language);
}
