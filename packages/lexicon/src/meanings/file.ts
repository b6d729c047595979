import { open } from 'node:fs/promises';
import { deflateRawSync, inflateRawSync } from 'node:zlib';

// The file is a table of offsets, then one compressed block for each three letters that a word can
// begin with. A block has a line for each word: the word and its meanings, parted by tabs.
const BLOCKS = 26 ** 3;
const OFFSET_BYTES = 4;
/** Packing is part of every install. */
const QUICKLY = { level: 3 };

function blockOf(word: string): number {
  return [0, 1, 2].reduce((block, at) => 26 * block + word.charCodeAt(at) - 'A'.charCodeAt(0), 0);
}

/** Takes words of three capital letters or more. */
export function packMeanings(meanings: ReadonlyMap<string, readonly string[]>): Buffer {
  const texts = Array<string>(BLOCKS).fill('');
  for (const word of [...meanings.keys()].sort())
    texts[blockOf(word)] += `${word}\t${meanings.get(word)?.join('\t')}\n`;
  const blocks = texts.map((text) => (text ? deflateRawSync(text, QUICKLY) : Buffer.alloc(0)));
  const offsets = Buffer.alloc((BLOCKS + 1) * OFFSET_BYTES);
  let offset = offsets.length;
  for (let block = 0; block <= BLOCKS; block++) {
    offsets.writeUInt32LE(offset, block * OFFSET_BYTES);
    offset += blocks[block]?.length ?? 0;
  }
  return Buffer.concat([offsets, ...blocks]);
}

/** Reads only the block that the word is in, and keeps nothing. */
export async function readMeanings(path: URL, word: string): Promise<string[]> {
  if (!/^[A-Z]{3,}$/.test(word)) return [];
  const file = await open(path);
  const read = async (position: number, bytes: number): Promise<Buffer> =>
    (await file.read(Buffer.alloc(bytes), 0, bytes, position)).buffer;
  try {
    const offsets = await read(blockOf(word) * OFFSET_BYTES, 2 * OFFSET_BYTES);
    const [start, end] = [offsets.readUInt32LE(0), offsets.readUInt32LE(OFFSET_BYTES)];
    if (start === end) return [];
    const lines = inflateRawSync(await read(start, end - start))
      .toString()
      .split('\n');
    return (
      lines
        .find((line) => line.startsWith(`${word}\t`))
        ?.split('\t')
        .slice(1) ?? []
    );
  } finally {
    await file.close();
  }
}
