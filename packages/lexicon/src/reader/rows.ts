export interface Row {
  /** Counted from 1. */
  line: number;
  cells: string[];
}

/** In the order in which they are believed: a comma is the likeliest to be part of a sentence. */
export const DELIMITERS = ['\t', ';', '|', ','] as const;

/** The rows of delimited text that hold anything. A stray quotation mark is taken as it stands. */
export function* rowsOf(text: string, delimiter: string): Generator<Row> {
  const cell = new RegExp(
    `(?: *"((?:[^"]|""){0,2000})" *|([^${delimiter}\n]*))([${delimiter}\n]|$)`,
    'y',
  );
  let row: Row = { line: 1, cells: [] };
  let line = 1;
  for (let match = cell.exec(text); match; match = cell.exec(text)) {
    const [, inQuotes, bare = '', end] = match;
    if (inQuotes) line += inQuotes.split('\n').length - 1;
    row.cells.push((inQuotes?.replaceAll('""', '"') ?? bare).trim());
    if (end === delimiter) continue;
    if (row.cells.some(Boolean)) yield row;
    if (!end) return;
    row = { line: ++line, cells: [] };
  }
}

export function firstOf<Item>(items: Iterable<Item>, count: number): Item[] {
  const first: Item[] = [];
  for (const item of items) if (first.push(item) === count) break;
  return first;
}
