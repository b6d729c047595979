import { setImmediate } from 'node:timers/promises';
import { BYTE_ORDER_MARK, csvLine } from '../rules/csv-line.ts';
import type { Separator } from '../rules/index.ts';
import type { StreamedResults } from './results.ts';

const HEADER = [
  'Pupil',
  'Round',
  'Score',
  'Out of',
  'List words made',
  'List words missed',
  'Other words',
];

/** A row for each round that each pupil played, a pupil at a time. */
export async function* csvOf(
  { pupils, rounds }: StreamedResults,
  separator: Separator,
): AsyncGenerator<string | Buffer> {
  // The rounds come in order of time, so all lines are held. As bytes, they take least memory.
  const sections = new Map(
    pupils.map(({ player, name }) => [player, { name, lines: [] as Buffer[] }]),
  );
  for await (const { match, total, words: dealt, pupils: played } of rounds) {
    // A space may be one of a word's own tiles.
    const between = dealt.some((word) => word.includes(' ')) ? ', ' : ' ';
    for (const { player, score, made, missed, others } of played) {
      const section = sections.get(player);
      const words = [made, missed, others].map((list) => list.join(between));
      section?.lines.push(
        Buffer.from(csvLine([section.name, match, score, total, ...words], separator)),
      );
    }
  }
  yield BYTE_ORDER_MARK + csvLine(HEADER, separator);
  for (const { lines } of sections.values()) {
    await setImmediate();
    yield Buffer.concat(lines);
  }
}
