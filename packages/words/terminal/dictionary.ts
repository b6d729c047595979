import {
  loadAccepted,
  loadDictionaryFile,
  type Lexicon,
  type ListFlags,
} from '@tumbletile/lexicon';
import { shortestIn } from '@tumbletile/lexicon/reader';
import { withoutControls } from '@tumbletile/protocol';
import type { ProcessIo } from '@tumbletile/terminal';
import type { Dictionary, WordLanguage } from '../rules/index.ts';

export interface DictionaryFlags extends ListFlags {
  dictionary?: string;
  language?: WordLanguage;
  exactLetters?: boolean;
}

/** The word list that the flags name, or the built-in one. Doubts are noted on standard error. */
export async function openDictionary(
  flags: DictionaryFlags,
  { stderr }: ProcessIo,
): Promise<Lexicon & Dictionary> {
  const { dictionary, language, exactLetters } = flags;
  if (dictionary === undefined) {
    if (exactLetters) throw new Error('--exact-letters needs a word list: give --dictionary FILE.');
    return loadAccepted(language);
  }
  const spelling = { language, exactLetters };
  const { lexicon, note } = await loadDictionaryFile(dictionary, flags, spelling);
  if (note) stderr.write(`${withoutControls(note)}\n`);
  return { ...lexicon, shortest: shortestIn(spelling) };
}
