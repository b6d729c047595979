import { entryIn, isMarked, shapeOf, withoutMarker } from './cell.ts';
import { quoted } from './spelling.ts';
import { firstOf, rowsOf } from './rows.ts';
import { tableIn, type Table } from './table.ts';
import { isHeading, isRule, SEPARATORS, titleLines } from './title.ts';

/** Either something meant as a word, or a description of something that was not. */
export type Finding = { entry: string; line: number } | { aside: string };

const SAMPLE_LINES = 200;
const SAMPLE_LINE_LENGTH = 500;
const GLOSS = /^([^,;\t|:=]{1,60}?)(\s[-–—=]\s|[—=]|:\s?)(.*)$/;
const COUNTED = /^\s*(?:\d+\s+(\S+)|(\S+)\s+\d[\d.]*)\s*$/;
const NEXT_NUMBER = /\s\d{1,3}[.)]\s/;

function* linesOf(text: string): Generator<string> {
  for (let from = 0; from < text.length;) {
    const found = text.indexOf('\n', from);
    const to = found < 0 ? text.length : found;
    yield text.slice(from, to);
    from = to + 1;
  }
}

/** The word of "whale - a sea mammal", and the words of "Week 1: whale, shark". */
function withoutGloss(line: string): string {
  const [, left = '', sign = '', right = ''] = GLOSS.exec(withoutMarker(line)) ?? [];
  if (!left) return line;
  const listed = right.split(SEPARATORS).map(entryIn);
  const isList =
    listed.length > 1 &&
    listed.filter((entry) => shapeOf(entry) === 'word').length > listed.length / 2;
  if (shapeOf(entryIn(left)) === 'word') return isList && sign.startsWith(':') ? right : left;
  return isList ? right : left;
}

function* inLines(text: string): Generator<Finding> {
  const sample = firstOf(linesOf(text), SAMPLE_LINES).map((line) =>
    line.slice(0, SAMPLE_LINE_LENGTH),
  );
  const written = sample.filter((line) => line.trim());
  const counted =
    written.filter((line) => COUNTED.test(line)).length > Math.max(1, written.length / 2);
  const bare = (line: string): string =>
    counted ? line.replace(COUNTED, '$1$2') : withoutGloss(line);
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
    else {
      const cells = bare(content)
        .split(SEPARATORS)
        .flatMap((cell) => cell.split(NEXT_NUMBER));
      for (const cell of cells) yield { entry: entryIn(cell), line };
    }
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
  for (const { line, cells } of rowsOf(text, delimiter)) {
    if (
      line <= lastAbove ||
      cells.join() === header ||
      cells.every((cell) => /^[-:=]*$/.test(cell))
    )
      continue;
    for (const column of wordColumns) yield { entry: entryIn(cells[column] ?? ''), line };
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
