import {
  loadAccepted,
  loadDictionaryFile,
  type Lexicon,
  type ListFlags,
} from '@tumbletile/lexicon';
import { withoutControls } from '@tumbletile/protocol';
import type { ProcessIo } from '@tumbletile/terminal';

export interface DictionaryFlags extends ListFlags {
  dictionary?: string;
}

/** The word list that the flags name, or the built-in one. Doubts are noted on standard error. */
export async function openDictionary(
  flags: DictionaryFlags,
  { stderr }: ProcessIo,
): Promise<Lexicon> {
  if (flags.dictionary === undefined) return loadAccepted();
  const { lexicon, note } = await loadDictionaryFile(flags.dictionary, flags);
  if (note) stderr.write(`${withoutControls(note)}\n`);
  return lexicon;
}
