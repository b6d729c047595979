import { loadAccepted, loadDictionaryFile, type Lexicon } from '@tumbletile/lexicon';
import { withoutControls } from '@tumbletile/protocol';
import type { Host } from '@tumbletile/terminal';

/** The word list in this file, or the built-in one. What was skipped is noted on standard error. */
export function openDictionary(file: string | undefined, { stderr }: Host): Lexicon {
  if (file === undefined) return loadAccepted();
  const { lexicon, note } = loadDictionaryFile(file);
  if (note) stderr.write(`${withoutControls(note)}\n`);
  return lexicon;
}
