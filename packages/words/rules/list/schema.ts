import { flawIn, fold, quoted } from '@tumbletile/lexicon/reader';
import * as z from 'zod';
import { LONGEST_LIST_WORD } from '../options.ts';
import { problemWithSize } from './size.ts';

const NOT_A_LIST = 'A list is an array of words.';

function problemWith(entry: string): string | null {
  const flaw = flawIn(fold(entry), LONGEST_LIST_WORD);
  return flaw && `The list's entry ${quoted(entry)} ${flaw}.`;
}

/** A room's own words: in capitals, without accents, and once each. */
export const listSchema: z.ZodType<string[]> = z
  // An array schema would word a complaint for each of many thousand wrong entries.
  .custom<string[]>(
    (list) => Array.isArray(list) && list.every((entry) => typeof entry === 'string'),
    NOT_A_LIST,
  )
  .transform((entries, context) => {
    const distinct = [...new Set(entries)];
    const words = [...new Set(distinct.map(fold))];
    const message = problemWithSize(words.length) ?? distinct.map(problemWith).find(Boolean);
    if (!message) return words;
    context.addIssue({ code: 'custom', message });
    return z.NEVER;
  });
