import { Findings, type Choices } from './findings.ts';
import { withoutJson } from './json.ts';
import { readLines } from './lines.ts';
import { LONGEST, type Spelling } from './spelling.ts';
import { readTable } from './rows.ts';

type Listed = 'repeats' | 'skipped' | 'leftOut' | 'guesses' | 'columns';
export type Reading = Pick<Findings, Listed> & { words: string[] };

/** Every piece of the text ends as a word, a repeat, or left out for a reason. */
export function readWordList(source: string, longest = LONGEST, choices: Choices = {}): Reading {
  const found = new Findings(longest, choices);
  const text = withoutJson(source.replace(/^\ufeff/, ''))
    .replace(/\r\n?|[\v\f\x85\u2028\u2029]/g, '\n')
    // Excel's own note of the delimiter, and the end-of-file mark of DOS.
    .replace(/^"?sep=."?(?=\n)/i, '')
    .replace('\x1a', '');
  let before = 0;
  // A line such as "=== Sheet 2 ===" begins a part with a layout of its own.
  for (const part of text.split(/^(=== .{0,80}===)$/m)) {
    if (!readTable(part, before, found)) readLines(part, before, found);
    for (let at = part.indexOf('\n'); at >= 0; at = part.indexOf('\n', at + 1)) before++;
  }
  const { words, repeats, skipped, leftOut, guesses, columns } = found;
  columns.sort((one, other) => one.number - other.number);
  return { words: [...words], repeats, skipped, leftOut, guesses, columns };
}

/** The words that a piece gives if it is taken after all. */
export function wordsOf(piece: string, longest: number, spelling: Spelling = {}): string[] {
  const found = new Findings(longest, spelling);
  found.takeEach(piece, 1);
  return [...found.words];
}
