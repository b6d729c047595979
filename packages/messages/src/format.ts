import { IntlMessageFormat } from 'intl-messageformat';
import { LANGUAGES, type Language } from './languages.ts';
import { locale, page, type Catalogue, type Message } from './page-language.ts';

/** A list is joined as the language joins one: "Ana, Ben and Cy". */
export type Params = Readonly<Record<string, string | number | boolean | readonly string[]>>;

/** Plain text, or the text inside a tag such as `<b>`. */
export type Part = string | { tag: string; text: string };

export interface Translate<Key extends string = string> {
  (key: Key, params?: Params): string;
  /** For a message with tags, which `Sentence.svelte` draws. */
  parts(key: Key, params?: Params): Part[];
}

/** A message without this is plain text. */
export const ICU_SYNTAX = /[{<]|''/;

/** Keeps a name in another script from reordering the text around it. */
export const isolated = (text: string): string => `\u2068${text}\u2069`;

function listed(items: readonly string[], language: Language): string {
  const mixed = LANGUAGES[language].dir === 'rtl' || /[\u0590-\u08ff]/.test(items.join());
  return new Intl.ListFormat(locale(language)).format(mixed ? items.map(isolated) : items);
}

/** Answers for any name: a parameter's with its value, and any other as a tag. */
function valuesOf(params: Params, language: Language): Record<string, Part> {
  const get = (_: unknown, name: string): unknown => {
    const value = params[name];
    if (Array.isArray(value)) return listed(value, language);
    return value ?? ((texts: string[]): Part => ({ tag: name, text: texts.join('') }));
  };
  return new Proxy<Record<string, Part>>({}, { has: () => true, get });
}

/** Words messages from one catalogue. An unknown key stands for itself. */
export function translator<Key extends string>(
  catalogue: Readonly<Record<Key, Message>>,
  language: Language,
): Translate<Key> {
  const formats = new Map<Key, IntlMessageFormat>();

  function parts(key: Key, params: Params = {}): Part[] {
    const message = catalogue[key] ?? key;
    if (typeof message === 'string' && !ICU_SYNTAX.test(message)) return [message];
    const format = formats.get(key) ?? new IntlMessageFormat(message, locale(language));
    formats.set(key, format);
    return format.formatToParts<Part>(valuesOf(params, language)).map(({ value }) => {
      if (typeof value === 'function') throw new Error(`The message ${key} lacks a parameter.`);
      return value;
    });
  }

  const text = (key: Key, params?: Params): string =>
    parts(key, params)
      .map((part) => (typeof part === 'string' ? part : part.text))
      .join('');
  return Object.assign(text, { parts });
}

/**
 * The `t` of a `messages` folder: the page's language in a page, and English anywhere else. The web
 * client's build empties `english`, so that no device loads a language that it does not use.
 */
export function defineMessages<Key extends string>(english: Record<Key, string>): Translate<Key> {
  return translator<Key>((page.catalogue as Catalogue) ?? english, page.language);
}

/** What the server said in English, in the page's language if the page knows the reason. */
export function reworded<Said extends { message: string; reason?: string; params?: Params }>(
  said: Said,
): Said {
  const { reason, params } = said;
  if (!reason || !page.catalogue?.[reason]) return said;
  return { ...said, message: translator(page.catalogue, page.language)(reason, params) };
}
