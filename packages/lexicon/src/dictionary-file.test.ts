import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { loadDictionaryFile } from './dictionary-file.ts';
import { buildLexicon } from './lexicon.ts';
import { LARGEST_FILE } from './reader/decoding.ts';

const folder = mkdtempSync(join(tmpdir(), 'tumbletile-lists-'));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(content: string | Uint8Array): string {
  const path = join(folder, 'list.txt');
  writeFileSync(path, content);
  return path;
}

test('a clean list has no note', () => {
  const { lexicon, note } = loadDictionaryFile(saved('whale\notter\n'));
  expect([lexicon.hash, note]).toEqual([buildLexicon(['OTTER', 'WHALE']).hash, null]);
});

test('the note counts what was skipped and shows a few, with no terminal escapes', () => {
  const path = saved('whale\n\x1b[31mred\nox\nx-ray\nice cream\n');
  expect(loadDictionaryFile(path).note).toBe(
    `In ${path}, skipped 4 entries that no tiles can spell ("[31mred" on line 2 has a digit in it; ` +
      '"ox" on line 3 has fewer than 3 letters; "x-ray" on line 4 has a sign that is on no tile; and 1 more).',
  );
});

test.each([
  ['', 'has no usable word.'],
  [
    '12\n',
    'has no usable word, only 1 entry that no tiles can spell ("12" on line 1 has a digit in it).',
  ],
  [Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex'), 'is a binary file, not text.'],
  [
    'PK\x03\x04word',
    'is a binary file, such as a Word or Excel document: save it as plain text or CSV.',
  ],
])('%j is refused', (content, cause) => {
  const path = saved(content);
  expect(() => loadDictionaryFile(path)).toThrow(`The word list ${path} ${cause}`);
});

test('a file that is too large, missing or a folder is refused', () => {
  const path = saved('whale');
  truncateSync(path, LARGEST_FILE + 1);
  expect(() => loadDictionaryFile(path)).toThrow(`The word list ${path} is larger than 50 MB.`);
  expect(() => loadDictionaryFile(`${path}.old`)).toThrow('list.txt.old does not exist.');
  expect(() => loadDictionaryFile(folder)).toThrow('is a folder, not a file.');
});
