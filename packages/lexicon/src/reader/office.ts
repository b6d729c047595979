import { strFromU8, Unzip, UnzipInflate, Zip, ZipPassThrough } from 'fflate';
import type { Unreadable } from './file.ts';
import { tabSeparated } from './json.ts';

const LARGEST_XML = 10 * 1024 * 1024;
const MOST_CELLS = 5_000_000;
/** Deflate shrinks by a thousand times at most, so one slice cannot go far past the limit. */
const SLICE = 4096;

/** The archive's XML alone, uncompressed. It is counted as it inflates, as a zip bomb may lie. */
async function unpacked(bytes: Uint8Array): Promise<ArrayBuffer | null> {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  const copy = new Zip((_, chunk) => {
    chunks.push(chunk.slice());
    size += chunk.length;
  });
  const archive = new Unzip((file) => {
    if (!/\.(xml|rels)$/.test(file.name)) return;
    const entry = new ZipPassThrough(file.name);
    copy.add(entry);
    // A part that cannot be inflated is left unfinished, and so is the copy.
    file.ondata = (error, chunk, isLast) => error || entry.push(chunk, isLast);
    file.start();
  });
  archive.register(UnzipInflate);
  for (let at = 0; at < bytes.length && size <= LARGEST_XML; at += SLICE)
    archive.push(bytes.subarray(at, at + SLICE), at + SLICE >= bytes.length);
  copy.end();
  return size > LARGEST_XML ? null : new Blob(chunks).arrayBuffer();
}

/** The library fills in every cell up to the farthest one with a value. This is a rough count. */
function cellsIn(xml: string): number {
  let [width, height] = [1, 0];
  for (const [, column = '', row] of xml.matchAll(/\sr=["']([A-Z]*)(\d+)["'][^<>/]{0,200}>/g))
    [width, height] = [Math.max(width, 10 ** column.length), Math.max(height, Number(row))];
  return width * height;
}

async function textOfSheets(archive: ArrayBuffer): Promise<string> {
  const { default: readSheets } = await import('read-excel-file/universal');
  const sheets = (await readSheets(archive)).filter(({ data }) => data.length > 0);
  const title = (name: string): string => (sheets.length > 1 ? `=== ${name} ===\n` : '');
  return sheets.map(({ sheet, data }) => title(sheet) + tabSeparated(data)).join('\n');
}

/** A part of a document, as mammoth reads it. */
type Part = Record<'type' | 'value' | 'styleName' | 'numbering', string> & { children?: Part[] };

function textOf({ type, children = [], value = '', styleName, numbering }: Part): string {
  const cellsOf = (row: Part): string[] => (row.children ?? []).map((cell) => textOf(cell).trim());
  if (type === 'table') return `=== ===\n${tabSeparated(children.map(cellsOf))}\n=== ===\n`;
  const text = { tab: '\t', break: '\n' }[type] ?? value + children.map(textOf).join('');
  const marker = /^(heading|title|subtitle)/i.test(styleName) ? '# ' : numbering ? '• ' : '';
  return type === 'paragraph' ? `${marker}${text}\n` : text;
}

async function textOfDocument(archive: ArrayBuffer): Promise<string> {
  const { default: mammoth } = await import('mammoth');
  let text = '';
  const transformDocument = (all: Part): Part => ((text = textOf(all)), { ...all, children: [] });
  // Mammoth's own plain text loses the rows of tables. In Node it reads `buffer`.
  const input = { arrayBuffer: archive, buffer: archive };
  return mammoth.convertToHtml(input, { transformDocument }).then(() => text);
}

export async function textOfOffice(bytes: Uint8Array): Promise<string | Unreadable> {
  const tooLarge: Unreadable = { cause: 'crowded' };
  try {
    const archive = await unpacked(bytes);
    if (!archive) return tooLarge;
    const xml = strFromU8(new Uint8Array(archive));
    if (!xml.includes('xl/workbook')) return await textOfDocument(archive);
    return cellsIn(xml) > MOST_CELLS ? tooLarge : await textOfSheets(archive);
  } catch {
    return { cause: 'damaged' };
  }
}
