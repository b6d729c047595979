import { createHash } from 'node:crypto';
import { amended } from './amended.ts';
import { CRUDE_WORDS } from './data/crude.ts';
import { NOT_SLURS, SLUR_ROOTS, SLURS_OF_FIRST_EDITION } from './data/slurs.ts';
import { UNFIT_WORDS } from './data/unfit.ts';
import type { Lexicon } from './lexicon.ts';

/** The words of a file in `data/`, in capitals. */
export function wordsIn(list: string | Record<string, string>): string[] {
  const text = typeof list === 'string' ? list : Object.values(list).join(' ');
  return text.trim().toUpperCase().split(/\s+/);
}

export const SLURS: ReadonlySet<string> = new Set([
  ...wordsIn(SLUR_ROOTS)
    .flatMap((root) => [root, `${root}S`, `${root}ES`, root.replace(/Y$/, 'IES')])
    .filter((word) => !wordsIn(NOT_SLURS).includes(word)),
  ...wordsIn(SLURS_OF_FIRST_EDITION),
]);
const CRUDE: ReadonlySet<string> = new Set([...SLURS, ...wordsIn(CRUDE_WORDS)]);
const UNFIT: ReadonlySet<string> = new Set([...CRUDE, ...wordsIn(UNFIT_WORDS)]);

/** Whether a bot, a hint or a solution must keep away from this word. */
export function isUnfit(word: string): boolean {
  return UNFIT.has(word);
}

function without(lexicon: Lexicon, excluded: ReadonlySet<string>): Lexicon {
  const removed = [...excluded].filter((word) => lexicon.has(word)).sort();
  if (removed.length === 0) return lexicon;
  const hash = createHash('sha256').update(`${lexicon.hash} less ${removed.join()}`).digest('hex');
  return amended(lexicon, { hash, added: [], removed });
}

/** The dictionary of a class. It has a hash of its own, unless there was nothing to remove. */
export function withoutCrude(lexicon: Lexicon): Lexicon {
  return without(lexicon, CRUDE);
}

/** The words of a dictionary that may be offered to a child. */
export function withoutUnfit(lexicon: Lexicon): Lexicon {
  return without(lexicon, UNFIT);
}
