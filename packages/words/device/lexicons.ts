import { readLexicon, type Lexicons, type WordLanguage } from '@tumbletile/lexicon/portable';

export type LexiconFiles = Record<keyof ReturnType<Lexicons>, ArrayBuffer>;

/** The lexicons of the languages whose files have arrived. The page and its worker each have one. */
export class LoadedLexicons {
  readonly files = new Map<WordLanguage, LexiconFiles>();
  readonly #read = new Map<WordLanguage, ReturnType<Lexicons>>();

  add(language: WordLanguage, files: LexiconFiles): void {
    if (this.files.has(language)) return;
    const [accepted, common] = [new Uint8Array(files.accepted), new Uint8Array(files.common)];
    this.#read.set(language, { accepted: readLexicon(accepted), common: readLexicon(common) });
    this.files.set(language, files);
  }

  readonly get: Lexicons = (language) => {
    const lexicons = this.#read.get(language);
    if (!lexicons) throw new Error(`The dictionary for "${language}" has not been loaded.`);
    return lexicons;
  };
}
