import Papa from 'papaparse';

const MOST_KEYS = 50;
const isNested = (value: unknown): value is object => typeof value === 'object' && value !== null;

function flattened(cell: unknown): unknown {
  if (cell instanceof Date) return cell.toJSON()?.slice(0, 10);
  return isNested(cell) ? JSON.stringify(cell) : cell;
}

export function tabSeparated(rows: unknown[][]): string {
  const flat = rows.map((row) => row.map(flattened));
  return Papa.unparse(flat, { delimiter: '\t', newline: '\n' });
}

function textOf(value: unknown): string {
  if (!isNested(value)) return String(value ?? '');
  const values: unknown[] = Object.values(value);
  if (!Array.isArray(value)) {
    if (!values.some(isNested)) return tabSeparated(Object.entries(value));
    const section = ([key, each]: [string, unknown]): string =>
      isNested(each) ? `=== ${key} ===\n${textOf(each)}` : `# ${key}: ${JSON.stringify(each)}`;
    return Object.entries(value).map(section).join('\n');
  }
  if (!values.every(isNested)) return values.map(textOf).join('\n');
  if (values.every((each) => Array.isArray(each))) return tabSeparated(values);
  const keys = [...new Set(values.flatMap(Object.keys))];
  if (keys.includes('words') || keys.length > MOST_KEYS) return values.map(textOf).join('\n');
  const rows = values.map((each) => keys.map((key) => (each as Record<string, unknown>)[key]));
  return tabSeparated([keys, keys.map(() => '---'), ...rows]);
}

/** JSON as the lines and tables that it stands for. Other text is returned as it is. */
export function withoutJson(text: string): string {
  try {
    return /^\s*[[{]/.test(text) ? textOf(JSON.parse(text)) : text;
  } catch {
    return text;
  }
}
