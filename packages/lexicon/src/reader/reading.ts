import { decode, type Unreadable } from './decoding.ts';
import { findEntries } from './entries.ts';
import { describeFlaw, flawIn, fold, LONGEST, quoted } from './spelling.ts';

export interface Skipped {
  entry: string;
  line: number;
  /** Completes a sentence that begins with the entry. */
  reason: string;
}

export interface Reading {
  /** In capitals, once each, in the list's order. There may be none. */
  words: string[];
  /** Entries that no tiles can spell. */
  skipped: Skipped[];
  repeats: number;
  /** Titles, headers and columns that were not taken for words, such as `the heading "Week 3"`. */
  asides: string[];
}

/** How many words it is, if it is words with only spaces between them. Otherwise 0. */
function spacedWords(entry: string): number {
  const words = entry.split(/ +/);
  return words.every((word) => flawIn(fold(word), LONGEST) === null) ? words.length : 0;
}

/** Puts commas for the spaces, but for those of a label before a colon. */
function withCommas(line: string): string {
  const start = line.indexOf(':') + 1;
  return line.slice(0, start) + line.slice(start).replaceAll(' ', ',');
}

function readText(text: string, longest: number): Reading {
  const words = new Set<string>();
  const reading: Omit<Reading, 'words'> = { skipped: [], repeats: 0, asides: [] };
  for (const finding of findEntries(text)) {
    if ('aside' in finding) reading.asides.push(finding.aside);
    else if (finding.entry) {
      const word = fold(finding.entry);
      const flaw = flawIn(word, longest);
      if (flaw) reading.skipped.push({ ...finding, reason: describeFlaw(flaw, longest) });
      else if (words.has(word)) reading.repeats++;
      else words.add(word);
    }
  }
  return { words: [...words], ...reading };
}

/** Reads a word list as people type, paste or save it. docs/word-lists.md lists the forms. */
export function readWordList(text: string, longest = LONGEST): Reading {
  const reading = readText(text, longest);
  // Spaces separate words only where little else does, or ICE CREAM would be two.
  const long = reading.skipped.filter(({ entry }) => spacedWords(entry) >= 3);
  if (long.length <= reading.words.length) return reading;
  const spaced = new Set(
    reading.skipped.filter(({ entry }) => spacedWords(entry) > 0).map(({ line }) => line),
  );
  const lines = text
    .split(/\r\n?|\n/)
    .map((line, index) => (spaced.has(index + 1) ? withCommas(line) : line));
  return readText(lines.join('\n'), longest);
}

export function readWordFile(bytes: Uint8Array): Reading | Unreadable {
  const text = decode(bytes);
  return typeof text === 'string' ? readWordList(text) : text;
}

const SHOWN = 3;

/** How many entries were skipped, with the first few and why. */
export function describeSkipped(skipped: readonly Skipped[]): string {
  const count = skipped.length === 1 ? '1 entry' : `${skipped.length} entries`;
  const few = skipped
    .slice(0, SHOWN)
    .map(({ entry, line, reason }) => `${quoted(entry)} on line ${line} ${reason}`);
  const more = skipped.length > SHOWN ? `; and ${skipped.length - SHOWN} more` : '';
  return `${count} that no tiles can spell (${few.join('; ')}${more})`;
}
