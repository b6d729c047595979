import { cellsIn, entryIn, shapeOf, withoutMarker } from './cell.ts';
import { isGroupLabel } from './labels.ts';

/** A line in two parts: a word and its definition, or a label and its words. */
interface Gloss {
  left: string;
  right: string;
  hasColon: boolean;
}

const PART_OF_SPEECH = String.raw`\s\((?:n|v|adj|adv|noun|verb|adjective|adverb)\.?\)\s(?=\p{L})`;
const GLOSS = new RegExp(
  String.raw`^([^,;\t|:=]{1,60}?)(\s[-–—=]\s|[—=]|:\s?|${PART_OF_SPEECH})(.*)$`,
  'u',
);

export function glossIn(line: string): Gloss | null {
  const [, left, sign = '', right = ''] = GLOSS.exec(withoutMarker(line)) ?? [];
  return left ? { left, right, hasColon: sign.startsWith(':') } : null;
}

/** How many words it lists, or 0 if it reads more like a sentence. */
function wordsListed(text: string): number {
  const entries = cellsIn(text).map(entryIn).filter(Boolean);
  const words = entries.filter((entry) => shapeOf(entry) === 'word').length;
  return words * 2 > entries.length ? words : 0;
}

/**
 * Gives the word of "whale - a sea mammal", and the words of "Monday: whale, shark". A colon serves
 * for both, so the list's other lines say which is meant.
 */
export function unglosserFor(lines: readonly string[]): (line: string) => string {
  const colons = lines.flatMap((line) => glossIn(line) ?? []).filter(({ hasColon }) => hasColon);
  const lists = colons.filter(({ right }) => wordsListed(right) > 1);
  const labels = colons.filter(({ left }) => isGroupLabel(left));
  const isGrouped = lists.length * 2 > colons.length || labels.length * 2 > lines.length;
  return (line) => {
    const gloss = glossIn(line);
    if (!gloss) return line;
    const { left, right, hasColon } = gloss;
    const isWord = shapeOf(entryIn(left)) === 'word';
    const listed = wordsListed(right);
    if (hasColon && isGrouped) return listed > 0 || !isWord ? right : left;
    return listed > 1 && !isWord ? right : left;
  };
}
