import type { WordLanguage } from '@tumbletile/words/rules';

/** A link that gives everyone the same puzzle, whatever their own language. */
export function pageOf(date: string, language: WordLanguage = 'en'): string {
  return language === 'en' ? `daily/${date}` : `daily/${date}?language=${language}`;
}

/** Today's puzzle in one language, whichever the device prefers. */
export function todayIn(language: WordLanguage): string {
  return `daily?language=${language}`;
}
