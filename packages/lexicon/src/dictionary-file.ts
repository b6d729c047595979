import { readFileSync } from 'node:fs';
import { buildLexicon, type Lexicon } from './lexicon.ts';

export interface DictionaryFile {
  lexicon: Lexicon;
  /** What was skipped, if anything was. */
  note: string | null;
}

/** Throws an error whose message is one sentence that names the file and the cause. */
export function loadDictionaryFile(path: string): DictionaryFile {
  const lexicon = buildLexicon(readFileSync(path, 'utf8').split(/\s+/));
  if (lexicon.size === 0) throw new Error(`The word list ${path} has no usable word.`);
  return { lexicon, note: null };
}
