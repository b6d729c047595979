import { readFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { describeUnreadable, textOfFile } from './file.ts';
import { readWordList } from './reading.ts';

const fixture = (name: string): Buffer =>
  readFileSync(new URL(`../../fixtures/${name}`, import.meta.url));
const bytes = (text: string): Buffer => Buffer.from(text, 'latin1');

/** The file's words, or why it has none. */
async function read(file: Uint8Array): Promise<string> {
  const text = await textOfFile(file);
  return typeof text === 'string'
    ? readWordList(text).words.join(' ')
    : describeUnreadable('It', text);
}

const text = 'whale\r\ncafé\r\notter\r\n';
test.each(
  Object.entries({
    'UTF-8': Buffer.from(text),
    'UTF-8 with a mark': Buffer.from(`\ufeff${text}`),
    'UTF-16': Buffer.from(`\ufeff${text}`, 'utf16le'),
    'UTF-16, big end first': Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
    'UTF-16 with no mark': Buffer.from(text, 'utf16le'),
    'UTF-16 with no mark, big end first': Buffer.from(text, 'utf16le').swap16(),
    'Windows-1252': bytes('\x95 whale\r\n\x95 caf\xe9\r\n\x95 \x93otter\x94'),
    'Windows-1252 with a late accent': bytes(`${'whale\n'.repeat(5000)}caf\xe9\notter`),
    'Windows-1252 under the mark of UTF-8': bytes('\xef\xbb\xbfwhale\ncaf\xe9\notter'),
  }),
)('%s', async (_, file) => expect(await read(file)).toBe('WHALE CAFE OTTER'));

test('each sheet of a workbook is read by its own header', async () => {
  expect(await read(fixture('two-sheets.xlsx'))).toBe('WHALE CAFE TRUE CAT RHYTHM DOG');
  expect(await textOfFile(fixture('two-sheets.xlsx'))).toContain('\t2024-09-02\n');
});

test('a Word document gives its lists and tables, without its headings', async () => {
  expect(await read(fixture('worksheet.docx'))).toBe('KNIGHT WRIST THUMB WHALE OTTER NECESSARY');
});

function zipBomb(): Buffer {
  const zip = Buffer.from(
    zipSync({ 'word/document.xml': new Uint8Array(12_000_000) }, { level: 1 }),
  );
  // Both of its headers claim a small file.
  zip.writeUInt32LE(100, 22);
  zip.writeUInt32LE(100, zip.lastIndexOf('PK\x01\x02') + 24);
  return zip;
}

test.each([
  ['an .xls or .doc', () => bytes('\xd0\xcf\x11\xe0\xa1\xb1'), 'is an old Word or Excel file'],
  ['a PDF', () => bytes('%PDF-1.7'), 'is a PDF'],
  ['rich text', () => bytes('{\\rtf1 whale}'), 'is a rich text document'],
  ['an .odt', () => zipSync({ 'content.xml': bytes('<a/>') }), 'such as .odt'],
  ['half a workbook', () => fixture('two-sheets.xlsx').subarray(0, 3000), 'is damaged'],
  ['a zip bomb', zipBomb, 'holds too much'],
  ['a sheet with a cell in its far corner', () => fixture('far-corner.xlsx'), 'holds too much'],
])('%s is refused with its cause', async (_, file, cause) => {
  expect(await read(file())).toContain(cause);
});
