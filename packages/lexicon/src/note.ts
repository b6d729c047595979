// What the command says about a list that it has read. Each part is '' if there is nothing to say.
import { t } from './messages/index.ts';
import type { Reading } from './reader/reading.ts';
import { LONGEST, quoted, shortestIn, type Spelling } from './reader/spelling.ts';

const SHOWN = 3;

function firstFew<Item>(items: readonly Item[], describe: (item: Item) => string): string {
  const more = items.length > SHOWN ? `; and ${items.length - SHOWN} more` : '';
  return items.slice(0, SHOWN).map(describe).join('; ') + more;
}

const placed = ({ text, line }: { text: string; line: number }): string =>
  `${quoted(text)} on line ${line}`;

export function describeSkipped({ skipped }: Reading, spelling: Spelling): string {
  if (skipped.length === 0) return '';
  const lengths = { shortest: shortestIn(spelling), longest: LONGEST };
  const count = skipped.length === 1 ? '1 entry' : `${skipped.length} entries`;
  const few = firstFew(skipped, ({ entry, line, flaw }) =>
    t('lexicon.flaw', { entry: placed({ text: entry, line }), flaw, ...lengths }),
  );
  return `${count} that no tiles can spell (${few})`;
}

/** What was left out or taken on a guess, and the flags that would settle it. */
export function describeDoubts(reading: Reading, columnsChosen: boolean): string {
  const { leftOut, guesses } = reading;
  const columns = columnsChosen ? [] : reading.columns;
  const named = (taken: boolean): string =>
    columns
      .filter((column) => column.taken === taken && (column.inDoubt || !taken))
      .map(({ number, name }) => `column ${number} (${quoted(name)})`)
      .join(', ');
  const kinds = ['heading', 'sentence', 'label', 'definition', 'remark'].flatMap((kind) => {
    const pieces = leftOut.filter(({ reason }) => reason === kind);
    return pieces.length > 0
      ? `the ${kind}${pieces.length > 1 ? 's' : ''} ${firstFew(pieces, placed)}`
      : [];
  });
  // One part of a file may take a column that another leaves out.
  const cells = columnsChosen
    ? ''
    : firstFew(
        leftOut.filter(({ reason }) => reason === 'column'),
        placed,
      );
  const others = named(false) || (cells && `the cells ${cells}`);
  const dropped = [others, ...kinds].filter(Boolean).join(', ');
  const taken = [named(true), firstFew(guesses, placed)].filter(Boolean).join(', ');
  const flags = [
    (named(true) || others) && '--columns',
    kinds.length > 0 && '--take-lines',
    (kinds.length > 0 || guesses.length > 0) && '--skip-lines',
  ].filter(Boolean);
  const parts = [dropped && `left out ${dropped}`, taken && `took ${taken} as words`];
  return flags.length > 0
    ? `${parts.filter(Boolean).join(', and ')}. To settle that, use ${flags.join(' or ')}`
    : '';
}
