import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { loadDictionaryFile, type ListFlags } from './dictionary-file.ts';
import { buildLexicon } from './lexicon.ts';
import { LARGEST_FILE } from './reader/file.ts';

const folder = mkdtempSync(join(tmpdir(), 'tumbletile-lists-'));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(content: string | Uint8Array): string {
  const path = join(folder, 'list.txt');
  writeFileSync(path, content);
  return path;
}

test('a clean list has no note', async () => {
  const { lexicon, note } = await loadDictionaryFile(saved('whale\notter\n'));
  expect([lexicon.hash, note]).toEqual([buildLexicon(['OTTER', 'WHALE']).hash, null]);
});

test('the note counts what was skipped and shows a few, with no terminal escapes', async () => {
  const path = saved('whale\n\x1b[31mred\nox\nx-ray\nice cream\n');
  expect((await loadDictionaryFile(path)).note).toBe(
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
  ['Word,Meaning', 'has no usable word: left out the heading "Word,Meaning" on line 1.'],
  ['PK\x03\x04word', 'is damaged, or of another kind'],
])('%j is refused', async (content, cause) => {
  const path = saved(content);
  await expect(loadDictionaryFile(path)).rejects.toThrow(`The word list ${path} ${cause}`);
});

test('a file that is too large, missing or a folder is refused', async () => {
  const path = saved('whale');
  truncateSync(path, LARGEST_FILE + 1);
  await expect(loadDictionaryFile(path)).rejects.toThrow(
    `The word list ${path} is larger than 50 MB.`,
  );
  await expect(loadDictionaryFile(`${path}.old`)).rejects.toThrow('list.txt.old does not exist.');
  await expect(loadDictionaryFile(folder)).rejects.toThrow('is a folder, not a file.');
});

test.each([
  {
    text: 'Week 3\nAnimals\nwhale\notter',
    note: 'left out the heading "Week 3" on line 1, and took "Animals" on line 2 as words. To settle that, use --take-lines or --skip-lines',
    flags: { skipLines: [[1, 2]] },
  },
  {
    text: 'whale,baleine\notter,loutre',
    note: 'took column 1 ("whale"), column 2 ("baleine") as words. To settle that, use --columns',
    flags: { columns: [1] },
  },
  {
    text: 'whale,a big mammal\notter,a swimmer',
    note: 'left out column 2 ("a big mammal"). To settle that, use --columns',
    flags: { columns: [1] },
  },
] satisfies { text: string; note: string; flags: ListFlags }[])(
  'a doubt about $text is named until a flag settles it',
  async ({ text, note, flags }) => {
    const path = saved(text);
    expect((await loadDictionaryFile(path)).note).toBe(`In ${path}, ${note}.`);
    const settled = await loadDictionaryFile(path, flags);
    expect([settled.note, ...settled.lexicon.words()]).toEqual([null, 'OTTER', 'WHALE']);
  },
);

test('a column that is not there is refused, with those that are', async () => {
  const path = saved('Word,Clue\nwhale,big\notter,wet');
  await expect(loadDictionaryFile(path, { columns: ['Term'] })).rejects.toThrow(
    'has no column "Term" of text: it has 1 ("Word"), 2 ("Clue").',
  );
});
