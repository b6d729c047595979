import { cellsIn, entryIn, isMarked, SEPARATORS } from './cell.ts';
import { unglosserFor } from './gloss.ts';
import { quoted } from './spelling.ts';
import { firstOf, rowsOf } from './rows.ts';
import { tableIn, type Table } from './table.ts';
import { isHeading, isRule, titleLines } from './title.ts';

/** Either something meant as a word, or a description of something that was not. */
export type Finding = { entry: string; line: number } | { aside: string };

const SAMPLE_LINES = 200;
const SAMPLE_LINE_LENGTH = 500;
const COUNTED = [/^\s*\d+\s+(\S+)\s*$/, /^\s*(\S+)\s+\d[\d.]*\s*$/];
/** Its capital, below words in small letters, tells a spreadsheet's sum from the word TOTAL. */
const TOTAL = /^(Grand [Tt]otal|Total|TOTAL)$/;

function* linesOf(text: string): Generator<string> {
  for (let from = 0; from < text.length;) {
    const found = text.indexOf('\n', from);
    const to = found < 0 ? text.length : found;
    yield text.slice(from, to);
    from = to + 1;
  }
}

/** Takes off the number of "1 whale" or the count of "whale 120", if most lines have one. */
function uncounterFor(lines: readonly string[]): ((line: string) => string) | undefined {
  const form = COUNTED.find(
    (each) => lines.filter((line) => each.test(line)).length > Math.max(1, lines.length / 2),
  );
  return form && ((line) => line.replace(form, '$1'));
}

function* inLines(text: string): Generator<Finding> {
  const sample = firstOf(linesOf(text), SAMPLE_LINES).map((line) =>
    line.slice(0, SAMPLE_LINE_LENGTH),
  );
  const written = sample.filter((line) => line.trim());
  const bare = uncounterFor(written) ?? unglosserFor(written);
  // "Spellings: week 3" is a title, unless the lines below it have definitions too.
  const glossed = written.filter((line) => bare(line) !== line).length * 2 > written.length;
  const holdsWords = (line: string): boolean =>
    !isHeading(line) && !isMarked(line) && (glossed || SEPARATORS.test(bare(line)));
  const titles = titleLines(sample.map((line) => (holdsWords(line) ? bare(line) : line)));
  let line = 0;
  for (const content of linesOf(text)) {
    line++;
    if (line > titles && /^[a-z]+$/i.test(content)) yield { entry: content, line };
    else if (isRule(content) || !/[^\s,;|"]/.test(content)) continue;
    else if (line <= titles || isHeading(content))
      yield { aside: `the heading ${quoted(content.trim())}` };
    else for (const cell of cellsIn(bare(content))) yield { entry: entryIn(cell), line };
  }
}

function* inTable(
  text: string,
  { delimiter, above, wordColumns, otherColumns }: Table,
): Generator<Finding> {
  for (const { cells } of above)
    yield { aside: `the heading ${quoted(cells.filter(Boolean).join(', '))}` };
  for (const name of otherColumns) yield { aside: `the column that begins ${quoted(name)}` };
  const lastAbove = above.at(-1)?.line ?? 0;
  const header = above.at(-1)?.cells.join();
  let previous = '';
  for (const { line, cells } of rowsOf(text, delimiter)) {
    if (
      line <= lastAbove ||
      cells.join() === header ||
      cells.every((cell) => /^[-:=]*$/.test(cell))
    )
      continue;
    // A word added at the foot of a numbered list may have no number.
    const meant = cells.length === 1 ? cells : wordColumns.map((column) => cells[column] ?? '');
    const [first = ''] = meant;
    if (TOTAL.test(first) && /^\p{Ll}/u.test(previous)) yield { aside: `the row ${quoted(first)}` };
    else for (const cell of meant) yield { entry: entryIn(cell), line };
    previous = first;
  }
}

/** Finds what was meant as words in a plain list or a table. */
export function findEntries(raw: string): Iterable<Finding> {
  const text = raw
    .replace(/\r\n?|[\v\f\x85\u2028\u2029]/g, '\n')
    // Excel's own hint about the delimiter, and the end-of-file mark of DOS.
    .replace(/^\ufeff?(?:"?sep=."?(?=\n))?/i, '')
    .replace('\x1a', '');
  const table = tableIn(text);
  return table ? inTable(text, table) : inLines(text);
}
