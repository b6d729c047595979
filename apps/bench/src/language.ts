import { isWordLanguage, WORD_LANGUAGES, type WordLanguage } from '@tumbletile/words/rules';

/** What `--language` names, or English. */
export function languageIn({ language = 'en' }: { language?: string }): WordLanguage {
  if (isWordLanguage(language)) return language;
  throw new Error(`--language takes one of ${WORD_LANGUAGES.join(', ')}.`);
}
