import { t } from '../../messages/index.ts';
import { BYTE_ORDER_MARK, csvLine } from '../../rules/csv-line.ts';
import { isFor, type Progress } from '../../rules/homework/index.ts';
import { byName } from '../../rules/index.ts';
import { dateAt } from '../dates.ts';
import { saveFile } from '../save-file.ts';
import { titleOf, type OpenClass } from './open-class.svelte.ts';

/** A row for each word of each pupil, under the homework that last set it. */
export async function downloadTerm(open: OpenClass): Promise<void> {
  const { pupils } = await open.call<Progress>('GET', '/progress');
  // Where a comma is the decimal sign, Excel expects semicolons.
  const separator = (0.5).toLocaleString(navigator.language).includes(',') ? 'semicolon' : 'comma';
  const header = [
    t('term.pupil'),
    t('homework.title'),
    t('term.csv.set-on'),
    t('term.csv.word'),
    t('term.csv.state'),
    t('term.csv.attempts'),
  ];
  const rows = pupils.sort(byName).flatMap(({ id, name, words }) => {
    const own = open.details.assignments.filter((assignment) => isFor(assignment, id));
    const setIn = new Map(own.flatMap((one) => one.list.map((word) => [word, one] as const)));
    return Object.entries(words).map(([word, { state, attempts }]) => {
      const { title = '', setAt } = setIn.get(word) ?? {};
      const day = setAt ? dateAt(setAt) : '';
      return [name, title, day, word, t(`term.state.${state}`), attempts.join(', ')];
    });
  });
  const lines = [header, ...rows].map((cells) => csvLine(cells, separator));
  saveFile(
    new Blob([BYTE_ORDER_MARK, ...lines], { type: 'text/csv' }),
    `${titleOf(open.details)}.csv`,
  );
}
