import { createHash } from 'node:crypto';
import { sortDistinct } from './sort.ts';
import {
  byteAt,
  END,
  isBeginningOf,
  positionsWhere,
  textOf,
  wordStarts,
  type Text,
} from './word-bytes.ts';

/** A word list, indexed. */
export interface WordIndex {
  /** SHA-256 of the text, in hex. */
  hash: string;
  /** The words, once each and in alphabetical order. */
  text: Text;
  starts: Uint32Array;
  /** A suffix array: a fragment lies within a word if it is how one of these begins. */
  suffixes: Uint32Array;
}

const HASH_BYTES = 32;
const HEADER_BYTES = HASH_BYTES + 8;

/** The words must be in the capitals A to Z. */
export function indexWords(words: readonly string[]): WordIndex {
  const text = inOrder(textOf(words));
  const every = sortDistinct(
    text,
    positionsWhere(text, () => true),
  );
  // ALE need not be kept beside ALES, which answers all the same questions.
  const suffixes = every.filter((position, index) => {
    const next = every[index + 1];
    return next === undefined || !isBeginningOf(text, position, next);
  });
  return {
    hash: createHash('sha256').update(text).digest('hex'),
    text,
    starts: wordStarts(text),
    suffixes,
  };
}

function inOrder(text: Text): Text {
  const ordered = new Uint8Array(text.length);
  let length = 0;
  for (let position of sortDistinct(text, wordStarts(text))) {
    do ordered[length++] = byteAt(text, position);
    while (text[position++] !== END);
  }
  return ordered.slice(0, length);
}

export function packIndex({ hash, text, starts, suffixes }: WordIndex): Buffer {
  const numbers = [Uint32Array.of(starts.length, suffixes.length), starts, suffixes];
  const bytes = numbers.map(
    (array) => new Uint8Array(array.buffer, array.byteOffset, array.byteLength),
  );
  return Buffer.concat([Buffer.from(hash, 'hex'), ...bytes, text]);
}

/** Its arrays are views of the bytes: nothing is parsed or copied. */
export function unpackIndex(packed: Buffer): WordIndex {
  const numbers = (offset: number, count: number): Uint32Array =>
    new Uint32Array(packed.buffer, packed.byteOffset + offset, count);
  const [wordCount = 0, suffixCount = 0] = numbers(HASH_BYTES, 2);
  const starts = numbers(HEADER_BYTES, wordCount);
  const suffixes = numbers(HEADER_BYTES + starts.byteLength, suffixCount);
  const text = packed.subarray(HEADER_BYTES + starts.byteLength + suffixes.byteLength);
  return { hash: packed.toString('hex', 0, HASH_BYTES), text, starts, suffixes };
}
