/** The languages that have a built-in dictionary. */
export const WORD_LANGUAGES = ['en', 'es', 'fr'] as const;
export type WordLanguage = (typeof WORD_LANGUAGES)[number];

export function isWordLanguage(code: unknown): code is WordLanguage {
  return WORD_LANGUAGES.includes(code as WordLanguage);
}

/** The language for a tag such as `es-MX`, or English if it has no dictionary. */
export function wordLanguageFor(tag: string): WordLanguage {
  const [code] = tag.toLowerCase().split('-');
  return isWordLanguage(code) ? code : 'en';
}

/** Every letter of their words. */
export const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZÑ';
