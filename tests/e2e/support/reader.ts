import { expect } from '@playwright/test';
import { translator, type Language, type Translate } from '@tumbletile/messages';
import { readCatalogues } from '@tumbletile/messages/tooling';
import { Player } from './player.ts';

const latinWords = (text: string): string[] => text.toLowerCase().match(/\p{sc=Latin}{2,}/gu) ?? [];
const wordsOf = (catalogue: object): Set<string> =>
  new Set(latinWords(Object.values(catalogue).join(' ')));

/** A page in Arabic sets each name and number apart with marks of direction. */
export const unmarked = (text: string): string => text.replace(/[\u2066-\u2069]/g, '');

/** Runs in the page: all that is shown or read out, but for people's own text and commands to type. */
function wordingOnPage(): string {
  const body = document.body.cloneNode(true) as HTMLElement;
  for (const spared of body.querySelectorAll('[translate=no], noscript, script')) spared.remove();
  const texts = [...body.querySelectorAll('*')].flatMap((element) => [
    ...['aria-label', 'title', 'placeholder'].map((name) => element.getAttribute(name)),
    ...[...element.childNodes].map((node) => (node instanceof Text ? node.data : '')),
  ]);
  return [document.title, ...texts].join(' ').replace(/--[a-z-]+/g, '');
}

/** A player whose device is in another language, and who finds things by their words in it. */
export class Reader extends Player {
  readonly t: Translate;
  /** The catalogues that the page has asked for, such as `es`. */
  readonly fetched = new Set<string>();
  readonly #englishOnly: Set<string>;

  constructor(
    { name, page, url }: Player,
    readonly language: Language,
  ) {
    super(name, page, url);
    const catalogue = readCatalogues(language);
    this.t = translator(catalogue, language);
    this.#englishOnly = wordsOf(readCatalogues('en'));
    for (const word of wordsOf(catalogue)) this.#englishOnly.delete(word);
    page.on('request', (request) => {
      const code = /\/messages-([a-z]{2})-[^/]+\.json$/.exec(request.url())?.[1];
      if (code) this.fetched.add(code);
    });
  }

  async choose(key: string): Promise<void> {
    await this.press(this.t(key));
  }

  /** In another script, any Latin word counts. In Latin letters, any that only the English catalogue has. */
  async expectNoEnglish(names: readonly string[]): Promise<void> {
    const spared = latinWords(['Tumbletile', 'QR', 'K7M2PX', this.code, ...names].join(' '));
    const shown = latinWords(await this.page.evaluate(wordingOnPage));
    const isLatin = latinWords(this.t('ui.close')).length > 0;
    const foreign = shown.filter((word) => !isLatin || this.#englishOnly.has(word));
    expect(
      foreign.filter((word) => !spared.includes(word)),
      `English for ${this.name}`,
    ).toEqual([]);
  }
}
