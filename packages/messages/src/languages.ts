export interface LanguageTraits {
  /** What its own speakers call it. */
  name: string;
  /** For `Intl` and `<html lang>`. */
  locale: string;
  dir: 'ltr' | 'rtl';
}

/** The languages of the screens. Each has a file of this name in every `messages` folder. */
export const LANGUAGES = {
  en: { name: 'English', locale: 'en-GB', dir: 'ltr' },
  es: { name: 'Español', locale: 'es', dir: 'ltr' },
  fr: { name: 'Français', locale: 'fr', dir: 'ltr' },
  de: { name: 'Deutsch', locale: 'de', dir: 'ltr' },
  hi: { name: 'हिन्दी', locale: 'hi', dir: 'ltr' },
  ar: { name: 'العربية', locale: 'ar', dir: 'rtl' },
} as const satisfies Record<string, LanguageTraits>;

export type Language = keyof typeof LANGUAGES;

/** A device set to this gets English that is 40% longer, which shows what would be clipped. */
export const PSEUDO_LANGUAGE = 'en-XA';

export function isLanguage(code: unknown): code is Language {
  return Object.keys(LANGUAGES).includes(code as string);
}

/** The first of these tags, such as `es-MX`, whose language there is. */
export function bestLanguage(tags: readonly string[]): Language {
  return tags.map((tag) => tag.toLowerCase().split('-')[0]).find(isLanguage) ?? 'en';
}
