// A built-in dictionary is a minimal acyclic automaton: words share their beginnings and their ends,
// so Spanish's 636,000 take half a megabyte. Its file is used as it lies, in Node and in a browser.
import { bytesToHex } from '@noble/hashes/utils.js';
import { ALPHABET } from './languages.ts';
import type { Lexicon } from './lexicon.ts';

/**
 * A file is a hash, the count of words, the root, and then the edges. A node is the index of its
 * first edge. An edge has a Latin-1 letter in its low byte, two flags, and the node that it leads to.
 */
const HASH_BYTES = 32;
export const ENDS_WORD = 1 << 8;
export const LAST_EDGE = 1 << 9;
export const TARGET_SHIFT = 10;
const LETTER = 0xff;

type Node = number;

/** The nodes at which some letters in a row can end, and what is known of one letter more. */
interface Reach {
  nodes: Uint32Array;
  next: (Reach | undefined)[];
}

const NOWHERE: Reach = { nodes: new Uint32Array(), next: [] };

/** Up to this many nodes are followed one by one. Of more, the next step is remembered. */
const FEW = 48;

/** By character code, where a letter leads from any node: a counting sort of the edges. */
function reachesByLetter(edges: Uint32Array): Reach[] {
  const counts = new Uint32Array(LETTER + 1);
  for (const edge of edges) (counts[edge & LETTER] as number)++;
  const targets = Array.from(counts, (count) => new Uint32Array(count));
  for (const edge of edges) {
    const letter = edge & LETTER;
    (targets[letter] as Uint32Array)[--(counts[letter] as number)] = edge >>> TARGET_SHIFT;
  }
  return targets.map((nodes) => ({ nodes, next: [] }));
}

export function readLexicon(file: Uint8Array): Lexicon {
  const numbers = new Uint32Array(
    file.buffer,
    file.byteOffset + HASH_BYTES,
    (file.length - HASH_BYTES) / 4,
  );
  const [size = 0, root = 0] = numbers;
  const edges = numbers.subarray(2);

  /** The edge for a letter, or 0. A node's edges are in order, and node 0 has none. */
  function edgeFrom(node: Node, letter: number): number {
    for (let at = node; ; at++) {
      const edge = edges[at] ?? LAST_EDGE;
      if ((edge & LETTER) === letter) return node === 0 ? 0 : edge;
      if (edge & LAST_EDGE || (edge & LETTER) > letter) return 0;
    }
  }

  /** The last edge of the path that spells `letters` from `offset` on, or 0. */
  function follow(node: Node, letters: string, offset: number): number {
    let edge = edgeFrom(node, letters.charCodeAt(offset));
    while (edge !== 0 && ++offset < letters.length)
      edge = edgeFrom(edge >>> TARGET_SHIFT, letters.charCodeAt(offset));
    return edge;
  }

  // Many paths lead to one node. This marks those that the step being taken has reached already.
  const reachedBy = new Uint32Array(edges.length);
  let steps = 0;

  /** Where a letter leads from these nodes. */
  function onwards(nodes: Uint32Array, letter: number): Reach {
    const targets: Node[] = [];
    steps++;
    for (const node of nodes) {
      const edge = edgeFrom(node, letter);
      const target = edge >>> TARGET_SHIFT;
      if (edge === 0 || reachedBy[target] === steps) continue;
      reachedBy[target] = steps;
      targets.push(target);
    }
    return targets.length > 0 ? { nodes: new Uint32Array(targets), next: [] } : NOWHERE;
  }

  let byLetter: Reach[] | undefined;

  function step(from: Reach | null, tile: string): Reach {
    const [column, letter] = [ALPHABET.indexOf(tile), tile.charCodeAt(0)];
    if (column < 0) return NOWHERE;
    if (from) return (from.next[column] ??= onwards(from.nodes, letter));
    return (byLetter ??= reachesByLetter(edges))[letter] ?? NOWHERE;
  }

  function canBecome(fragment: string): boolean {
    if (fragment === '') return size > 0;
    let reach = step(null, fragment.charAt(0));
    let offset = 1;
    while (offset < fragment.length && reach.nodes.length > FEW)
      reach = step(reach, fragment.charAt(offset++));
    const { nodes } = reach;
    if (offset === fragment.length) return nodes.length > 0;
    for (const node of nodes) if (follow(node, fragment, offset) !== 0) return true;
    return false;
  }

  function collect(node: Node, start: string, words: string[]): string[] {
    for (let at = node, edge = node === 0 ? LAST_EDGE : 0; !(edge & LAST_EDGE); at++) {
      edge = edges[at] ?? LAST_EDGE;
      const longer = start + String.fromCharCode(edge & LETTER);
      if (edge & ENDS_WORD) words.push(longer);
      collect(edge >>> TARGET_SHIFT, longer, words);
    }
    return words;
  }

  return {
    hash: bytesToHex(file.subarray(0, HASH_BYTES)),
    size,
    has: (word) => (follow(root, word, 0) & ENDS_WORD) !== 0,
    canBecome,
    words: () => collect(root, '', []),
  };
}
