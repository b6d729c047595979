import { flawIn, quoted, shortestIn, spell, type Spelling } from '@tumbletile/lexicon/reader';
import { isRefusal, issueOf, type Refusal } from '@tumbletile/protocol';
import * as z from 'zod';
import { refuse } from '../../messages/index.ts';
import { LONGEST_LIST_WORD as longest } from '../options.ts';
import { problemWithSize } from './size.ts';

/** A list's words as tiles, once each. */
export function readList(entries: readonly string[], spelling: Spelling = {}): string[] | Refusal {
  const spelt = new Map([...new Set(entries)].map((entry) => [entry, spell(entry, spelling)]));
  const words = [...new Set(spelt.values())];
  const problem = problemWithSize(words.length);
  if (problem) return problem;
  for (const [entry, word] of spelt) {
    const flaw = flawIn(word, longest, spelling);
    if (!flaw) continue;
    const params = { entry: quoted(entry), flaw, shortest: shortestIn(spelling), longest };
    return refuse('bad-request', 'words.list.entry', params);
  }
  return words;
}

/** A list as it was sent. An array schema would word a complaint for each of many thousand entries. */
export const entriesSchema = z
  .custom<string[]>()
  .superRefine((list: unknown, context) => {
    if (!Array.isArray(list) || list.some((entry) => typeof entry !== 'string'))
      context.addIssue(issueOf(refuse('bad-request', 'words.list.not-a-list')));
  })
  .meta({ type: 'array', items: { type: 'string' } });

/** `readList`, within a schema's `transform`. */
export function listIn(entries: string[], spelling: Spelling, context: z.RefinementCtx): string[] {
  const words = readList(entries, spelling);
  if (!isRefusal(words)) return words;
  context.addIssue(issueOf(words));
  return z.NEVER;
}
