import { median } from '../statistics.ts';

/** A measured number, and perhaps its ratio to a baseline. */
export interface Figure {
  value: number;
  unit: string;
  ratio?: number;
}

export type Cell = string | Figure;

/** What one run of a suite found. Every run of a suite gives the same rows and columns. */
export interface Report {
  title: string;
  head: string[];
  rows: Cell[][];
}

export function figure(value: number, unit = ''): Figure {
  return { value, unit };
}

export function megabytes(bytes: number): Figure {
  return figure(Math.round(bytes / 1e6), 'MB');
}

/** A row for each figure, and a column for each of the named cases. */
export function sideBySide(title: string, cases: Map<string, Record<string, Cell>>): Report {
  const columns = [...cases.values()];
  const labels = new Set(columns.flatMap((column) => Object.keys(column)));
  return {
    title,
    head: ['Figure', ...cases.keys()],
    rows: [...labels].map((label) => [label, ...columns.map((column) => column[label] ?? '')]),
  };
}

function rounded(value: number): string {
  return String(Math.abs(value) >= 100 ? Math.round(value) : Number(value.toPrecision(3)));
}

function medianAndRange(values: number[], show: (value: number) => string, unit: string): string {
  const [least, most] = [show(Math.min(...values)), show(Math.max(...values))];
  return `${show(median(values))}${unit}${least === most ? '' : ` (${least}–${most})`}`;
}

/** One cell, from what each run found for it. */
function summary(cells: Cell[]): string {
  const figures = cells.filter((cell) => typeof cell !== 'string');
  const [first] = figures;
  if (!first) return [...new Set(cells)].join(' / ');
  const values = figures.map(({ value }) => value);
  const text = medianAndRange(values, rounded, first.unit.replace(/^\p{L}/u, ' $&'));
  if (first.ratio === undefined) return text;
  const ratios = figures.map(({ ratio }) => ratio ?? NaN);
  const times = medianAndRange(ratios, (ratio) => ratio.toFixed(2), '×');
  return figures.length > 1 ? `${text}, ${times}` : `${text} (${times})`;
}

/** A Markdown table. Of several runs, each figure is the median, with the least and the most. */
export function markdown(runs: readonly Report[]): string {
  const [first] = runs;
  if (!first) throw new RangeError('There is no run to show.');
  const { title, head, rows } = first;
  if (rows.length === 0) return `\n${title}`;
  const body = rows.map((cells, row) =>
    cells.map((_, column) => summary(runs.map((run) => run.rows[row]?.[column] ?? ''))),
  );
  const lines = [head, head.map(() => '---'), ...body].map((cells) => `| ${cells.join(' | ')} |`);
  const note = runs.length > 1 ? `. The median of ${runs.length} runs (least–most)` : '';
  return `\n${title}${note}\n\n${lines.join('\n')}`;
}
