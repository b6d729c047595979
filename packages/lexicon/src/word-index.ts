import { hashOf } from './hash.ts';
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

/** Someone's own word list, indexed. Unlike a word graph, it takes little time to make at any size. */
export interface WordIndex {
  /** SHA-256 of the text, in hex. */
  hash: string;
  /** The words, once each and in alphabetical order. */
  text: Text;
  starts: Uint32Array;
  /** A suffix array: a fragment lies within a word if it is how one of these begins. */
  suffixes: Uint32Array;
}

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
    hash: hashOf(text),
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
