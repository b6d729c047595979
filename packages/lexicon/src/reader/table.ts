import { entryIn, shapeOf, type Shape } from './cell.ts';
import { glossIn } from './gloss.ts';
import { isDefinitionLabel, isOtherLabel, isWordLabel } from './labels.ts';
import { DELIMITERS, firstOf, rowsOf, type Row } from './rows.ts';

/** Rows in which only some columns hold the list's words. */
export interface Table {
  delimiter: string;
  /** The title and header. */
  above: Row[];
  wordColumns: number[];
  /** The other columns that hold text, each by its header or its first cell. */
  otherColumns: string[];
}

/** A list's layout shows in its first rows. */
const SAMPLE_ROWS = 200;
const SAMPLE_CHARACTERS = 100_000;
const LATEST_HEADER = 8;
const WIDEST = 50;

const filled = (row: Row): number => row.cells.filter(Boolean).length;

/** A column's shape, or `null` if most rows leave it empty. */
function shapeOfColumn(body: readonly Row[], column: number): Shape | null {
  const cells = body.map((row) => row.cells[column] ?? '').filter(Boolean);
  if (cells.length * 2 <= body.length) return null;
  const entries = cells.map(entryIn);
  const share = (shape: Shape): number =>
    entries.filter((entry) => shapeOf(entry) === shape).length / entries.length;
  if (share('figure') > 0.5) return 'figure';
  // ICE CREAM may stray into a column of words; a sentence marks one of definitions.
  const sentences =
    entries.filter((entry) => entry.split(/\s+/).length > 2).length / entries.length;
  return share('phrase') > 0.5 || (column > 0 && sentences >= 0.2) ? 'phrase' : 'word';
}

function shapesOf(body: readonly Row[]): (Shape | null)[] {
  const width = Math.min(WIDEST, Math.max(0, ...body.map((row) => row.cells.length)));
  return Array.from({ length: width }, (_, column) => shapeOfColumn(body, column));
}

const columnsWhere = <Item>(items: readonly Item[], test: (item: Item) => boolean): number[] =>
  items.flatMap((item, column) => (test(item) ? [column] : []));

/** WORD may begin a plain list, so a label alone proves nothing: the other columns must agree. */
function isHeader({ cells }: Row, shapes: readonly (Shape | null)[]): boolean {
  if (cells.length <= 3 && cells.slice(1).some(isDefinitionLabel)) return true;
  const labelled = cells.some(isWordLabel);
  if (labelled && cells.some((cell) => isOtherLabel(cell) && shapeOf(cell) === 'word')) return true;
  return cells.some((cell, column) => {
    const shape = shapes[column];
    if (!cell || shape === 'word') return false;
    if (shape === 'figure') return cell === '#' || isName(cell, column, cells, shapes);
    if (shape === 'phrase') return isOtherLabel(cell) && (labelled || /^\p{Lu}|^\S+$/u.test(cell));
    return false;
  });
}

/** A name above a column of figures. Beside other such names, it cannot be one row's "n/a". */
function isName(
  cell: string,
  column: number,
  cells: readonly string[],
  shapes: readonly (Shape | null)[],
): boolean {
  if (/^(n\/?a|none|null|nan|unknown|tbc)$/i.test(cell)) return false;
  const named = (text: string): boolean =>
    /\p{L}/u.test(text) && !/^\S*\d/.test(text) && !/\d$/.test(text);
  if (!named(cell) || (cell.length === 1 && !cells.some(isWordLabel))) return false;
  return shapes.every(
    (shape, other) => other === column || shape !== 'figure' || !/^\d/.test(cells[other] ?? ''),
  );
}

/** "Animal,Fact" above rows that begin in small letters. */
function standsOut({ cells }: Row, body: readonly Row[]): boolean {
  const isCapitalised = cells.every((cell) => /^\p{Lu}\p{L}*$/u.test(cell));
  return (
    isCapitalised && body.length > 1 && body.every((row) => /^\p{Ll}/u.test(row.cells[0] ?? ''))
  );
}

function underHeader(header: Row, shapes: readonly (Shape | null)[]): number[] {
  const labelled = columnsWhere(header.cells, isWordLabel).filter(
    (column) => shapes[column] !== 'figure',
  );
  // "Term" beside "Word" is the school's term.
  const plainly = labelled.filter((column) => !/^terms?$/i.test(header.cells[column] ?? ''));
  if (labelled.length > 0) return plainly.length > 0 ? plainly : labelled;
  const wordy = columnsWhere(shapes, (shape) => shape === 'word').filter(
    (column) => !isOtherLabel(header.cells[column] ?? ''),
  );
  // "Easy,Medium,Hard" heads three lists; beside figures or definitions there is one.
  return wordy.length === shapes.length ? wordy : wordy.slice(0, 1);
}

/** Whether a column numbers its rows one by one. */
function isCounting(body: readonly Row[], column: number): boolean {
  const numbers = body.map(({ cells }) => parseInt(cells[column] ?? '')).filter(Number.isInteger);
  return numbers.length > 1 && numbers.every((number, row) => number - row === numbers[0]);
}

function withoutHeader(body: readonly Row[]): number[] {
  const shapes = shapesOf(body);
  const wordy = columnsWhere(shapes, (shape) => shape === 'word');
  // A numbered list that is set in columns to save paper.
  if (wordy.every((column) => isCounting(body, column - 1))) return wordy;
  const records = shapes.includes('phrase') || (shapes.includes('figure') && wordy.length <= 2);
  return records ? wordy.slice(0, 1) : [];
}

function tableBy(delimiter: string, rows: readonly Row[]): Table | null {
  const table = (start: number, wordColumns: number[], names: Row | undefined): Table | null => {
    if (wordColumns.length === 0) return null;
    const shapes = shapesOf(rows.slice(start));
    const others = columnsWhere(shapes, (shape) => shape === 'word' || shape === 'phrase');
    const otherColumns = others
      .filter((column) => !wordColumns.includes(column))
      .map((column) => names?.cells[column] ?? '');
    return { delimiter, above: rows.slice(0, start), wordColumns, otherColumns };
  };
  const headers = rows.slice(0, Math.min(LATEST_HEADER, rows.length - 1)).flatMap((row, index) => {
    const body = rows.slice(index + 1);
    const shapes = shapesOf(body);
    const heads = filled(row) > 1 && (isHeader(row, shapes) || standsOut(row, body));
    const columns = heads ? underHeader(row, shapes) : [];
    return columns.length > 0
      ? [{ row, index, columns, labelled: row.cells.some(isWordLabel) }]
      : [];
  });
  const start = rows.findIndex((row) => filled(row) > 1);
  // Rows that look like data are never a title, whatever a later row looks like.
  const header =
    headers.find(({ index, labelled }) => labelled && rows.slice(0, index).every(isPreamble)) ??
    headers.find(({ index }) => index === start);
  if (header) return table(header.index + 1, header.columns, header.row);
  if (start < 0 || rows.length - start < 2) return null;
  const columns = withoutHeader(rows.slice(start));
  const titles = rows
    .slice(0, start)
    .map(({ cells }) => cells.join(''))
    .filter((text) => /^\p{Lu}|\s/u.test(text) || isWordLabel(text));
  return table(titles.length === start && start < 3 ? start : 0, columns, rows[start]);
}

function isPreamble(row: Row): boolean {
  return filled(row) === 1 || /^[\p{Lu}#]|\s|:$/u.test(row.cells[0] ?? '');
}

/** The table that this text is, or `null` if every cell of it is meant as a word. */
export function tableIn(text: string): Table | null {
  const sample = text.slice(0, SAMPLE_CHARACTERS);
  const readings = DELIMITERS.map((delimiter) => {
    const rows = firstOf(rowsOf(sample, delimiter), SAMPLE_ROWS);
    return { delimiter, rows, split: rows.filter((row) => row.cells.length > 1).length };
  });
  const most = Math.max(...readings.map(({ split }) => split));
  const best = readings.find(({ split, rows }) => split >= most * 0.8 && split * 2 > rows.length);
  if (!best) return null;
  // In "Monday: whale, cafe" and "whale - big, wet" the commas make no columns.
  const glossed = best.rows.filter(({ cells }) =>
    /^\p{L}/u.test(glossIn(cells[0] ?? '')?.right ?? ''),
  );
  return glossed.length * 2 > best.rows.length ? null : tableBy(best.delimiter, best.rows);
}
