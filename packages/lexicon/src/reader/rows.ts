import Papa from 'papaparse';
import { isHeader, isLabel, kindsOf, wordColumns } from './columns.ts';
import { share } from './entries.ts';
import type { Findings } from './findings.ts';
import { sidesOf } from './lines.ts';

/** In order of preference: a comma is the likeliest to be part of a sentence. */
const DELIMITERS = ['\t', ';', '|', ','];
const SAMPLE = { rows: 200, characters: 100_000, headers: 8 };

const isWide = (row: string[]): boolean =>
  row.filter(Boolean).length > 1 || row.slice(1).some(isLabel);
const isRule = (row: string[] = []): boolean => /^:?-{3,}/.test(row.join(''));
const isTitle = ([cell = '']: string[]): boolean => /^[\p{Lu}#]|\s|:$/u.test(cell);

function rowsOf(text: string, delimiter: string, preview = 0): string[][] {
  const options = { delimiter, newline: '\n' as const, preview };
  const { data, errors } = Papa.parse<string[]>(text, options);
  // A stray quotation mark would make one cell of all the rows below it.
  const rows = errors[0] ? Papa.parse<string[]>(text, { ...options, fastMode: true }).data : data;
  return rows.map((row) => row.map((cell) => (cell.includes('\n') ? cell : cell.trim())));
}

/** Reads the text and returns true, if it has columns that make a difference. */
export function readTable(text: string, before: number, found: Findings): boolean {
  const samples = DELIMITERS.map((delimiter) => {
    const all = rowsOf(text.slice(0, SAMPLE.characters), delimiter, SAMPLE.rows);
    const rows = all.filter((row) => row.some(Boolean));
    return { delimiter, rows, split: share(rows, (row) => row.length > 1) };
  });
  const most = Math.max(...samples.map(({ split }) => split));
  const { delimiter = '', rows = [] } = samples.find(({ split }) => split >= most * 0.8) ?? {};
  // In "Monday: whale, cafe" and "whale - big, wet" the commas make no columns.
  const twoSided = share(rows, ([cell = '']) => /^\p{L}/u.test(sidesOf(cell)?.right ?? ''));
  if (most <= 0.5 || rows.length < 2 || twoSided > 0.5) return false;

  const first = Math.max(0, rows.findIndex(isWide));
  const headers = rows.slice(0, Math.min(SAMPLE.headers, rows.length - 1)).filter((row, at) => {
    const isPlaced = at === first || (row.some(isLabel) && rows.slice(first, at).every(isTitle));
    return isWide(row) && isPlaced && (isRule(rows[at + 1]) || isHeader(row, rows.slice(at + 1)));
  });
  const header = headers.find((row) => row.some(isLabel)) ?? headers[0] ?? [];
  let above =
    rows.indexOf(header) + 1 || (first < 3 && rows.slice(0, first).every(isTitle) ? first : 0);
  const body = rows.slice(above).filter((row) => !isRule(row));
  const kinds = kindsOf(body);
  const [best, inDoubt] = wordColumns(header, body, delimiter === ',' && /, /.test(text));
  const isPlain =
    !header.length && kinds.every((kind, at) => kind === 'empty' || best.includes(at));
  if (isPlain && share(body, (row) => row.length === kinds.length) < 0.7) return false;
  const isTable = header.length > 0 || share(body, isWide) > 0.5;
  if (!isTable || (best.length === 0 && !found.choices.columns)) return false;
  const taken = kinds.map((kind, at) => {
    const name = header[at] || (body.find((row) => row[at])?.[at] ?? '');
    const column = { number: at + 1, name, taken: best.includes(at), inDoubt };
    return kind !== 'empty' && kind !== 'figures' && found.offer(column);
  });
  if (isPlain && !found.choices.columns) return false;

  let [nextLine, previous] = [before + 1, ''];
  for (const row of rowsOf(text, delimiter)) {
    const [line, whole] = [nextLine, row.filter(Boolean).join(', ')];
    nextLine += whole.split('\n').length;
    const word = row[taken.indexOf(true)] ?? '';
    // Its capital, below words in small letters, tells a spreadsheet's sum from the word TOTAL.
    const isTotal = /^(Grand [Tt]otal|Total|TOTAL)$/.test(word) && /^\p{Ll}/u.test(previous);
    const isHeading = (whole && above-- > 0) || isTotal || row.join() === header.join();
    previous = word || previous;
    if (found.settle(whole, line)) continue;
    if (isHeading || /^#+ \p{L}/u.test(whole)) found.leave('heading', whole, line);
    else
      row.forEach((cell, at) => {
        // A word added at the foot of a numbered list may have no number.
        if (!taken[at] && row.length > 1) found.leave('column', cell, line);
        else for (const entry of found.entriesIn(cell, line)) found.take(entry, line);
      });
  }
  return true;
}
