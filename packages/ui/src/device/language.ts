import { bestLanguage, isLanguage, PSEUDO_LANGUAGE, type Language } from '@tumbletile/messages';
import { recall, remember } from './storage.ts';

/** The language that was picked in Settings, or `null` if the device's decides. */
export function chosenLanguage(): Language | null {
  const chosen = recall<unknown>('language', null);
  return isLanguage(chosen) ? chosen : null;
}

export function deviceLanguage(): Language {
  return bestLanguage(navigator.languages);
}

/** The code of the catalogue that a page should load. */
export function languageWanted(): string {
  if (navigator.language === PSEUDO_LANGUAGE) return PSEUDO_LANGUAGE;
  return chosenLanguage() ?? deviceLanguage();
}

/** A page keeps the language that it loaded with, so this loads it again. */
export function chooseLanguage(language: Language | null): void {
  remember('language', language);
  location.reload();
}
