import { entriesIn, isCapitalised, isPhrase, isWord, share } from './entries.ts';
import { GROUP_LABEL, OTHER_LABEL, PART_OF_SPEECH, PROSE, WORD_LABEL } from './labels.ts';

type Row = string[];
type Kind = 'empty' | 'figures' | 'tags' | 'words' | 'phrases' | 'sentences';

const WIDEST = 100;
const NAME_OF_FIGURES = /^(#|(?!(n\/?a|none|null|nan|unknown|tbc)$)\D{2,})$/i;

export const isLabel = (cell: string): boolean => WORD_LABEL.test(cell);
const isProse = (cell: string): boolean =>
  PROSE.test(cell) || (isPhrase(cell) && /[.!?]$/.test(cell));

function kindOf(cells: string[], column: number): Kind {
  const entries = cells.map((cell) => entriesIn(cell)[0] ?? '');
  if (cells.length === 0) return 'empty';
  if (share(entries, (entry) => isWord(entry) || /\p{L} \p{L}/u.test(entry)) < 0.5)
    return 'figures';
  if (share(cells, isProse) > 0.5) return 'sentences';
  const repeats = new Set(cells).size * 3 <= cells.length;
  if (repeats || share(cells, (cell) => PART_OF_SPEECH.test(cell)) > 0.5) return 'tags';
  const hasProse = column > 0 && share(cells, isProse) >= 0.2;
  return hasProse || share(entries, isPhrase) > 0.5 ? 'phrases' : 'words';
}

export function kindsOf(body: Row[]): Kind[] {
  const length = Math.min(WIDEST, Math.max(0, ...body.map((row) => row.length)));
  return Array.from({ length }, (_, at) =>
    kindOf(
      body.flatMap((row) => row[at] || []),
      at,
    ),
  );
}

/** WORD may begin a plain list, so a label alone proves nothing: the other columns must agree. */
export function isHeader(row: Row, body: Row[]): boolean {
  const kinds = kindsOf(body);
  const names = (cell: string, column: number): boolean => {
    if (kinds[column] === 'figures') return cell ? NAME_OF_FIGURES.test(cell) : row.some(isLabel);
    if (column > 0 && row.length <= 3 && /^(definition|meaning|translation)s?$/i.test(cell))
      return true;
    return (
      OTHER_LABEL.test(cell) && !isProse(cell) && (row.some(isLabel) || kinds[column] !== 'words')
    );
  };
  const isSmall = body.length > 1 && share(body, (each) => /^\p{Ll}/u.test(each.join(''))) > 0.7;
  const standsOut = (cell: string): boolean =>
    isSmall ? isCapitalised(cell) && !isProse(cell) : isPhrase(cell) && GROUP_LABEL.test(cell);
  return row.filter(Boolean).every(standsOut) || (row.some(names) && !row.some((cell) => +cell));
}

/** The columns that hold the words, and whether that is a guess. Typed rows have ", " in them. */
export function wordColumns(header: Row, body: Row[], isTyped: boolean): [number[], boolean] {
  const kinds = kindsOf(body);
  const where = (test: (kind: Kind, name: string) => boolean): number[] =>
    kinds.flatMap((kind, column) => (test(kind, header[column] ?? '') ? [column] : []));
  const labelled = where((kind, name) => kind !== 'figures' && isLabel(name));
  // "Term" beside "Word" is the school's term.
  const plainly = labelled.filter((column) => !/^terms?$/i.test(header[column] ?? ''));
  if (labelled.length > 0) return [plainly.length > 0 ? plainly : labelled, false];
  const words = where((kind, name) => kind === 'words' && !OTHER_LABEL.test(name));
  const isList = (at: number): boolean => {
    const [first = NaN, second] = body.map((row) => parseInt(row[at - 1] ?? ''));
    return second === first + 1 || GROUP_LABEL.test(header[at] ?? '');
  };
  if (words.length === 1 || words.every(isList)) return [words, false];
  // Beside facts about each word, a second column of words is likelier to be one more fact.
  const hasFacts =
    kinds.includes('sentences') ||
    (words.length === 2 &&
      (kinds.includes('figures') || (kinds.includes('phrases') && !isTyped))) ||
    (header.length > 0 && (kinds.includes('phrases') || kinds.lastIndexOf('figures') > 0));
  const all = where((kind, name) => /words|phrases/.test(kind) && !OTHER_LABEL.test(name));
  return hasFacts ? [words.slice(0, 1), true] : [all, all.length === 2 || header.length > 0];
}
