import { entriesIn } from './entries.ts';
import { flawIn, fold, spell, type Flaw, type Spelling } from './spelling.ts';

/** Why a piece of the text was not read as a word. */
export type Reason =
  'heading' | 'label' | 'sentence' | 'definition' | 'remark' | 'joining word' | 'column' | 'chosen';

const WORD = /[\p{L}\p{M}\p{N}]{1,200}(?:['’-][\p{L}\p{M}]{1,99}){0,9}/gu;

interface Column {
  /** Counted from 1. The two sides of "whale: a mammal" are columns too. */
  number: number;
  name: string;
  taken: boolean;
  /** Nothing in the text settles whether it should be. */
  inDoubt: boolean;
}

/** The user's choices, where a list could be read in two ways. */
export interface Choices extends Spelling {
  /** By number or by name. */
  columns?: 'all' | readonly (number | string)[];
  /** `true` takes every word of a line, `false` none. */
  takesLine?: (line: number) => boolean | undefined;
  /** A line that is one of these is one entry, whatever it looks like. */
  known?: readonly string[];
}

/** Where each piece of a text went. */
export class Findings {
  readonly words = new Set<string>();
  repeats = 0;
  /** Entries that no tiles can spell. */
  readonly skipped: { entry: string; line: number; flaw: Flaw }[] = [];
  readonly leftOut: { text: string; line: number; reason: Reason }[] = [];
  /** Taken as words, though they may be headings. */
  readonly guesses: { text: string; line: number }[] = [];
  readonly columns: Column[] = [];

  constructor(
    readonly longest: number,
    readonly choices: Choices,
  ) {}

  take(entry: string, line: number): void {
    const word = spell(entry, this.choices);
    const flaw = flawIn(word, this.longest, this.choices);
    if (flaw) this.skipped.push({ entry, line, flaw });
    else if (this.words.has(word)) this.repeats++;
    else this.words.add(word);
  }

  leave(reason: Reason, text: string, line: number): void {
    if (/\p{L}/u.test(text)) this.leftOut.push({ text: text.trim(), line, reason });
  }

  /** Takes every word of the text, whatever stands between them. */
  takeEach(text: string, line: number): void {
    for (const [word] of text.matchAll(WORD)) if (/\p{L}/u.test(word)) this.take(word, line);
  }

  entriesIn(text: string, line: number): string[] {
    const { exactLetters } = this.choices;
    return entriesIn(text, (reason, piece) => this.leave(reason, piece, line), exactLetters);
  }

  /** Deals with a line that a choice has settled, and says whether there was one. */
  settle(text: string, line: number): boolean {
    if (this.choices.known?.includes(text)) {
      this.take(text, line);
      return true;
    }
    const taken = this.choices.takesLine?.(line);
    if (taken) this.takeEach(text, line);
    else if (taken === false) this.leave('chosen', text, line);
    return taken !== undefined;
  }

  /** Notes a column as the reader would have it, and says whether it is taken after any choice. */
  offer(column: Column): boolean {
    const { columns } = this.choices;
    const isIt = (each: number | string): boolean =>
      each === column.number || fold(String(each)) === fold(column.name);
    const taken = columns ? columns === 'all' || columns.some(isIt) : column.taken;
    const inDoubt = column.inDoubt && !columns;
    const known = this.columns.find(({ number }) => number === column.number);
    if (!known) this.columns.push({ ...column, taken, inDoubt });
    else Object.assign(known, { taken: known.taken || taken, inDoubt: known.inDoubt || inDoubt });
    return taken;
  }
}
