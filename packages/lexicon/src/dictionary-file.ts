import { closeSync, openSync, readSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { buildLexicon, type Lexicon } from './lexicon.ts';
import { LARGEST_FILE, type Unreadable } from './reader/decoding.ts';
import { describeSkipped, readWordFile, type Reading } from './reader/reading.ts';

export interface DictionaryFile {
  lexicon: Lexicon;
  /** What was not taken as a word, if anything. */
  note: string | null;
}

const CAUSES: Record<string, string> = {
  ENOENT: 'does not exist',
  EISDIR: 'is a folder, not a file',
  EACCES: 'cannot be read: permission is denied',
};
const CHUNK = 1024 * 1024;
const ASIDES_SHOWN = 3;

/** Stops once past the limit: a pipe has no size to ask for, and may have no end. */
function bytesOf(path: string): Uint8Array {
  const file = openSync(path, 'r');
  try {
    const chunk = Buffer.alloc(CHUNK);
    const chunks: Buffer[] = [];
    for (let total = 0; total <= LARGEST_FILE;) {
      const count = readSync(file, chunk);
      if (count === 0) break;
      chunks.push(Buffer.from(chunk.subarray(0, count)));
      total += count;
    }
    return Buffer.concat(chunks);
  } finally {
    closeSync(file);
  }
}

function read(path: string): Reading | Unreadable {
  try {
    return readWordFile(bytesOf(path));
  } catch (error) {
    const { code = '', errno } = error as NodeJS.ErrnoException;
    if (errno === undefined) throw error;
    return {
      cause: CAUSES[code] ?? `cannot be read: ${getSystemErrorMap().get(errno)?.[1] ?? code}`,
    };
  }
}

function noteOn(path: string, { skipped, asides }: Reading): string | null {
  const more = asides.length > ASIDES_SHOWN ? ` and ${asides.length - ASIDES_SHOWN} more` : '';
  const parts = [
    ...(skipped.length > 0 ? [`skipped ${describeSkipped(skipped)}`] : []),
    ...(asides.length > 0 ? [`left out ${asides.slice(0, ASIDES_SHOWN).join(', ')}${more}`] : []),
  ];
  return parts.length > 0 ? `In ${path}, ${parts.join(', and ')}.` : null;
}

/** Throws an error whose message is one sentence that names the file and the cause. */
export function loadDictionaryFile(path: string): DictionaryFile {
  const reading = read(path);
  if ('cause' in reading) throw new Error(`The word list ${path} ${reading.cause}.`);
  if (reading.words.length === 0) {
    const { skipped, asides } = reading;
    const found = skipped.length > 0 ? describeSkipped(skipped) : asides[0];
    const only = found ? `, only ${found}` : '';
    throw new Error(`The word list ${path} has no usable word${only}.`);
  }
  return { lexicon: buildLexicon(reading.words), note: noteOn(path, reading) };
}
