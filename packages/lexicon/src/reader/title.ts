import { entryIn, isMarked, SEPARATORS, shapeOf } from './cell.ts';
import { isWordLabel, namesColumns, soundsLikeTitle } from './labels.ts';

const UNDERLINE = /^[-=_~*]{3,}$/;
const MOST_TITLES = 4;

export function isRule(line: string): boolean {
  return UNDERLINE.test(line.trim());
}

/** A line that says by its own form that it is no entry, wherever it stands. */
export function isHeading(line: string): boolean {
  return /^(#+(?!\d)|\/\/)|:$/.test(line.trim());
}

const entriesIn = (line: string): string[] => line.split(SEPARATORS).map(entryIn).filter(Boolean);

/** One word is a title only on two signs, or on one that no plain list would give. */
function isOneWordTitle(word: string, below: readonly string[]): boolean {
  const lines = below.filter((line) => entriesIn(line).length > 0);
  if (isRule(below[0] ?? '') || lines.every(isMarked)) return true;
  if (!/^\p{Lu}/u.test(word)) return false;
  const blanks = below.slice(
    0,
    below.findLastIndex((line) => entriesIn(line).length > 0),
  );
  const signs = [
    isWordLabel(word),
    lines.every((line) => line === line.toLowerCase()),
    word !== word.toUpperCase() && lines.every((line) => line === line.toUpperCase()),
    lines.length > 1 && blanks.findLastIndex((line) => entriesIn(line).length === 0) === 0,
    lines.every((line) => entriesIn(line).length > 2),
  ];
  return signs.filter(Boolean).length >= 2;
}

function isTitle(line: string, below: readonly string[]): boolean {
  const [first, ...others] = entriesIn(line);
  if (first === undefined || isHeading(line)) return true;
  // A spreadsheet's header, above one filled column or none.
  if (namesColumns([first, ...others]) && below.every((each) => entriesIn(each).length <= 1))
    return true;
  if (isMarked(line) || below.every((each) => entriesIn(each).length === 0)) return false;
  if (others.length === 0) {
    if (shapeOf(first) === 'word') return isOneWordTitle(first, below);
    return soundsLikeTitle(first) || (shapeOf(first) === 'phrase' && /^\p{Lu}/u.test(first));
  }
  const phrases = [first, ...others].filter(soundsLikeTitle);
  return phrases.length > 0 && others.length + 1 - phrases.length <= 2;
}

/** How many of a plain list's first lines stand above its words. */
export function titleLines(lines: readonly string[]): number {
  let count = 0;
  for (let titles = 0; titles < MOST_TITLES && count < lines.length; count++) {
    const line = lines[count] ?? '';
    if (!isTitle(line, lines.slice(count + 1))) break;
    if (line.trim()) titles++;
  }
  return count;
}
