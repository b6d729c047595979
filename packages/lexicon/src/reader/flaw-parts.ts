import type { Part } from '@tumbletile/messages';
import { t } from '../messages/index.ts';
import { shortestIn, type Flaw, type Spelling } from './spelling.ts';

/** Why an entry was skipped, with the entry in the tag `<piece>`. */
export function flawParts(entry: string, flaw: Flaw, longest: number, spelling: Spelling): Part[] {
  return t.parts('lexicon.flaw', { entry, flaw, shortest: shortestIn(spelling), longest });
}
