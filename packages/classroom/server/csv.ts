import { setImmediate } from 'node:timers/promises';
import Papa from 'papaparse';
import { SEPARATORS, type Separator } from '../rules/index.ts';
import type { StreamedResults } from './results.ts';

/** Without it, Excel reads the file in the computer's old code page and garbles accents. */
const BYTE_ORDER_MARK = '\ufeff';
/** Excel runs what starts with a sign, quoted or not, and makes numbers and dates of 007 and 1/2. */
const NOT_LEFT_AS_TEXT = /^[\s=+\-@＝＋－＠\d]/;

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
  const lineOf = (cells: (string | number)[]): string =>
    Papa.unparse([cells], {
      delimiter: SEPARATORS[separator],
      quotes: (cell) => typeof cell === 'string',
      escapeFormulae: NOT_LEFT_AS_TEXT,
    }) + '\r\n';

  // The rounds come in order of time, so all lines are held. As bytes, they take least memory.
  const sections = new Map(
    pupils.map(({ player, name }) => [player, { name, lines: [] as Buffer[] }]),
  );
  for await (const { match, total, pupils: played } of rounds) {
    for (const { player, score, made, missed, others } of played) {
      const section = sections.get(player);
      const words = [made, missed, others].map((list) => list.join(' '));
      section?.lines.push(Buffer.from(lineOf([section.name, match, score, total, ...words])));
    }
  }
  yield BYTE_ORDER_MARK + lineOf(HEADER);
  for (const { lines } of sections.values()) {
    await setImmediate();
    yield Buffer.concat(lines);
  }
}
