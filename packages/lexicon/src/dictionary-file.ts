import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { getSystemErrorMap } from 'node:util';
import { lexiconOfTiles, type Lexicon } from './lexicon.ts';
import { describeDoubts, describeSkipped } from './note.ts';
import { describeUnreadable, LARGEST_FILE, textOfFile, type Unreadable } from './reader/file.ts';
import { fold, LONGEST, quoted, type Spelling } from './reader/spelling.ts';

export interface DictionaryFile {
  lexicon: Lexicon;
  /** What was left out, or taken on a guess, if anything. */
  note: string | null;
}

/** The flags that settle an ambiguous list. Lines come as ranges, with both ends included. */
export interface ListFlags {
  columns?: 'all' | (number | string)[];
  takeLines?: [number, number][];
  skipLines?: [number, number][];
}

const CAUSES: Record<string, string> = {
  ENOENT: 'does not exist',
  EISDIR: 'is a folder, not a file',
  EACCES: 'cannot be read: permission is denied',
};

async function textAt(path: string): Promise<string | Unreadable> {
  try {
    // It stops just past the limit: a pipe has no size to ask for, and may have no end.
    return await textOfFile(await buffer(createReadStream(path, { end: LARGEST_FILE })));
  } catch (error) {
    const { code = '', errno } = error as NodeJS.ErrnoException;
    if (errno === undefined) throw error;
    const cause = CAUSES[code] ?? `cannot be read: ${getSystemErrorMap().get(errno)?.[1] ?? code}`;
    throw new Error(`The word list ${path} ${cause}.`, { cause: error });
  }
}

/** Rejects with an error whose message names the file and the cause. */
export async function loadDictionaryFile(
  path: string,
  { columns, takeLines = [], skipLines = [] }: ListFlags = {},
  spelling: Spelling = {},
): Promise<DictionaryFile> {
  const failure = (cause: string): Error => new Error(`The word list ${path} ${cause}.`);
  const text = await textAt(path);
  if (typeof text !== 'string') throw new Error(describeUnreadable(`The word list ${path}`, text));
  const { readWordList } = await import('./reader/reading.ts');
  const takesLine = (line: number): boolean | undefined => {
    const holds = ([from, to]: [number, number]): boolean => from <= line && line <= to;
    return skipLines.some(holds) ? false : takeLines.some(holds) || undefined;
  };
  const reading = readWordList(text, LONGEST, { ...spelling, columns, takesLine });

  const known = reading.columns.flatMap(({ number, name }) => [`${number}`, fold(name)]);
  const unknown = (Array.isArray(columns) ? columns : [])
    .map(String)
    .find((column) => !known.includes(fold(column)) && (known.length > 0 || column !== '1'));
  if (unknown) {
    const names = reading.columns.map(({ number, name }) => `${number} (${quoted(name)})`);
    throw failure(
      `has no column ${quoted(unknown)} of text: it has ${names.join(', ') || 'no columns'}`,
    );
  }

  const skipped = describeSkipped(reading, spelling);
  const doubts = describeDoubts(reading, columns !== undefined);
  if (reading.words.length === 0) {
    const found = skipped ? `, only ${skipped}` : doubts && `: ${doubts}`;
    throw failure(`has no usable word${found}`);
  }
  const remarks = [skipped && `skipped ${skipped}`, doubts].filter(Boolean).join(', and ');
  return {
    lexicon: lexiconOfTiles(reading.words),
    note: remarks ? `In ${path}, ${remarks}.` : null,
  };
}
