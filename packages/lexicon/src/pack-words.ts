import { createHash } from 'node:crypto';
import { ENDS_WORD, LAST_EDGE, TARGET_SHIFT } from './word-graph.ts';

/** The file that `readLexicon` reads. Its hash is that of the words in order, one to a line. */
export function packWords(unsorted: readonly string[]): Uint8Array {
  const words = unsorted.toSorted().filter((word, index, all) => word !== all[index - 1]);
  const edges = [LAST_EDGE];
  const nodes = new Map<string, number>();

  /** The node for what follows the first `depth` letters, which these words share. */
  function nodeFor(from: number, to: number, depth: number): number {
    const own: number[] = [];
    while (from < to) {
      const first = words[from] ?? '';
      const letter = first.charCodeAt(depth);
      let end = from + 1;
      while (end < to && words[end]?.charCodeAt(depth) === letter) end++;
      const isWord = first.length === depth + 1;
      const target = nodeFor(isWord ? from + 1 : from, end, depth + 1);
      const flags = (isWord ? ENDS_WORD : 0) | (end === to ? LAST_EDGE : 0);
      own.push((target << TARGET_SHIFT) | flags | letter);
      from = end;
    }
    if (own.length === 0) return 0;
    const key = own.join();
    const node = nodes.get(key) ?? edges.push(...own) - own.length;
    nodes.set(key, node);
    return node;
  }

  const root = nodeFor(0, words.length, 0);
  const hash = createHash('sha256').update([...words, ''].join('\n'));
  const numbers = Uint32Array.from([words.length, root, ...edges]);
  return new Uint8Array(Buffer.concat([hash.digest(), new Uint8Array(numbers.buffer)]));
}
