import { byteAt, END, type Text } from './word-bytes.ts';

/** By byte, its place among those that the text has. A word's end is first. */
function bucketsOf(text: Text): { bucketOf: Uint8Array; count: number } {
  const bucketOf = new Uint8Array(256);
  for (let position = 0; position < text.length; position++) bucketOf[byteAt(text, position)] = 1;
  bucketOf[END] = 0;
  let count = 1;
  return { bucketOf: bucketOf.map((occurs) => occurs && count++), count };
}

/**
 * Puts positions in the alphabetical order of the letters from there to the word's end, and drops
 * repeats. A radix sort, so time grows with the text and no faster; it reuses the array it is given.
 */
export function sortDistinct(text: Text, positions: Uint32Array): Uint32Array {
  const { bucketOf, count: bucketCount } = bucketsOf(text);
  const spare = new Uint32Array(positions.length);
  const buckets = new Uint8Array(positions.length);
  const edgesByDepth: Uint32Array[] = [];
  let kept = 0;

  function sort(from: number, to: number, depth: number): void {
    const edges = (edgesByDepth[depth] ??= new Uint32Array(bucketCount)).fill(0);
    for (let index = from; index < to; index++) {
      const byte = byteAt(text, (positions[index] ?? 0) + depth);
      const bucket = bucketOf[byte] ?? 0;
      buckets[index] = bucket;
      edges[bucket] = (edges[bucket] ?? 0) + 1;
    }
    for (let bucket = 0, start = from; bucket < bucketCount; bucket++) {
      const count = edges[bucket] ?? 0;
      edges[bucket] = start;
      start += count;
    }
    for (let index = from; index < to; index++) {
      const bucket = buckets[index] ?? 0;
      const place = edges[bucket] ?? 0;
      spare[place] = positions[index] ?? 0;
      edges[bucket] = place + 1;
    }
    for (let index = from; index < to; index++) positions[index] = spare[index] ?? 0;

    for (let bucket = 0, start = from; start < to; bucket++) {
      const end = edges[bucket] ?? to;
      if (bucket > 0 && end - start > 1) sort(start, end, depth + 1);
      else if (end > start) positions[kept++] = positions[start] ?? 0;
      start = end;
    }
  }

  sort(0, positions.length, 0);
  return positions.subarray(0, kept);
}
