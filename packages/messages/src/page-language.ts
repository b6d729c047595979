import type { IntlMessageFormat } from 'intl-messageformat';
import { LANGUAGES, type Language } from './languages.ts';

/** ICU MessageFormat, or its parsed form, which spares a browser the parser. */
export type Message = ConstructorParameters<typeof IntlMessageFormat>[0];
export type Catalogue = Readonly<Record<string, Message>>;

/** A page loads one language before its other code runs. Nothing else does, and so has English. */
export const page: { language: Language; catalogue?: Catalogue } = { language: 'en' };

export function setPageLanguage(language: Language, catalogue: Catalogue): void {
  Object.assign(page, { language, catalogue });
}

export function pageLanguage(): Language {
  return page.language;
}

/** For `Intl` and `toLocaleString`. The digits are those of the boards, in Arabic too. */
export function locale(language = page.language): string {
  return `${LANGUAGES[language].locale}-u-nu-latn`;
}
