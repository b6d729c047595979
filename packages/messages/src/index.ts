export { defineMessages, isolated, reworded, translator } from './format.ts';
export type { Params, Part, Translate } from './format.ts';
export * from './languages.ts';
export { locale, pageLanguage, setPageLanguage, type Catalogue } from './page-language.ts';
