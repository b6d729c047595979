import type { ClassResults } from '../rules/index.ts';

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

function cell(value: string | number): string {
  if (typeof value === 'number') return String(value);
  const text = NOT_LEFT_AS_TEXT.test(value) ? `'${value}` : value;
  return `"${text.replaceAll('"', '""')}"`;
}

/** A row for each round that each pupil played. */
export function csvOf({ pupils, rounds }: ClassResults): string {
  const rows = pupils.flatMap(({ player, name }) =>
    rounds.flatMap(({ match, total, pupils: played }) =>
      played
        .filter((pupil) => pupil.player === player)
        .map(({ score, made, missed, others }) => [
          name,
          match,
          score,
          total,
          ...[made, missed, others].map((words) => words.join(' ')),
        ]),
    ),
  );
  return (
    BYTE_ORDER_MARK + [HEADER, ...rows].map((row) => `${row.map(cell).join(',')}\r\n`).join('')
  );
}
