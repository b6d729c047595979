import {
  describeUnreadable,
  LARGEST_FILE,
  needsExactLetters,
  readWordList,
  textOfFile,
  TOO_LARGE,
  wordsOf,
  type Reading,
  type Spelling,
} from '@tumbletile/lexicon/reader';
import {
  LONGEST_LIST_WORD,
  problemWithSize,
  wordLanguageFor,
  type WordLanguage,
} from '@tumbletile/words/rules';
import { t } from '../../messages/index.ts';
import type { ListSpelling } from '../../rules/index.ts';
import { guessLanguage } from './list-language.ts';

/** Past this, a text box grows slow to type in. */
export const LONGEST_TEXT = 200_000;

/** All that a `ListText` needs to come back after a reload. A choice that is absent is made for the teacher. */
export interface TextSnapshot extends ListSpelling {
  text: string;
  /** Lines that are known to be entries, though ICE CREAM at the top looks like a heading. */
  known?: string[];
  column?: number | 'all';
  /** The words that the teacher tapped in, and out. */
  taps?: Record<string, boolean>;
}

const firstLine = (text: string): string | undefined => text.trim().split('\n', 1)[0];

/** The text that a teacher typed or opened, and the words that it gives. */
export class ListText {
  snapshot: TextSnapshot;
  /** Why the last file could not be used. */
  fileProblem: string | null = $state(null);
  readonly reading: Reading;
  /** What the reader took and the teacher added, with any that were then tapped out. */
  readonly candidates: string[];
  readonly words: string[];
  /** How the text is read: as it is written, unless the teacher has said not to. */
  readonly spelling: Spelling;
  readonly language: string;
  /** The language whose other words score. */
  readonly dictionary: WordLanguage;
  /** On by itself when a word needs it. */
  readonly exactLetters: boolean;
  /** On by itself for a language that has no dictionary. */
  readonly listOnly: boolean;

  constructor(snapshot: TextSnapshot) {
    this.snapshot = $state.raw(snapshot);
    this.spelling = $derived({
      language: this.snapshot.language,
      exactLetters: this.snapshot.exactLetters !== false,
    });
    this.reading = $derived.by(() => {
      const { text, column, known } = this.snapshot;
      const columns = typeof column === 'number' ? [column] : column;
      return readWordList(text, LONGEST_LIST_WORD, { ...this.spelling, columns, known });
    });
    this.candidates = $derived.by(() => {
      const { words, skipped, leftOut } = this.reading;
      const { taps } = this.snapshot;
      if (!taps) return words;
      const others = [...skipped.map(({ entry }) => entry), ...leftOut.map(({ text }) => text)];
      const added = others.flatMap((piece) => this.wordsIn(piece)).filter((word) => word in taps);
      // eslint-disable-next-line svelte/prefer-svelte-reactivity -- it only drops repeats
      return [...new Set([...words, ...added])];
    });
    this.words = $derived(this.candidates.filter((word) => this.snapshot.taps?.[word] !== false));
    this.language = $derived(this.snapshot.language ?? guessLanguage(this.words));
    this.dictionary = $derived(wordLanguageFor(this.language));
    this.exactLetters = $derived(
      this.snapshot.exactLetters !== false && needsExactLetters(this.words, this.language),
    );
    this.listOnly = $derived(this.snapshot.listOnly ?? !this.language.startsWith(this.dictionary));
  }

  get text(): string {
    return this.snapshot.text;
  }

  /** The teacher's choices outlast a correction, but not a new list. */
  set text(text: string) {
    const isSameList = firstLine(text) === firstLine(this.text);
    this.snapshot = isSameList ? { ...this.snapshot, text } : { text, known: this.snapshot.known };
    this.fileProblem = null;
  }

  choose(choices: ListSpelling): void {
    this.snapshot = { ...this.snapshot, ...choices };
  }

  pickColumn(column: number | 'all'): void {
    this.snapshot = { ...this.snapshot, column };
  }

  /** Takes all these words, or if they are all in, leaves them out. */
  toggle(words: readonly string[]): void {
    const taken = !this.has(words);
    const changes = Object.fromEntries(words.map((word) => [word, taken]));
    this.snapshot = { ...this.snapshot, taps: { ...this.snapshot.taps, ...changes } };
  }

  /** The words that a tap on a piece of the text would take. */
  wordsIn(piece: string): string[] {
    return wordsOf(piece, LONGEST_LIST_WORD, this.spelling);
  }

  has(words: readonly string[]): boolean {
    return words.every((word) => this.words.includes(word));
  }

  /** Leaves only the chosen words, one to a line. */
  tidy(): void {
    const { language, exactLetters, listOnly } = this.snapshot;
    this.snapshot = { ...snapshotOf(this.words), language, exactLetters, listOnly };
  }

  /** Whether the file's text was taken. */
  async open(file: File): Promise<boolean> {
    const text =
      file.size > LARGEST_FILE
        ? TOO_LARGE
        : await file
            .arrayBuffer()
            .then((bytes) => textOfFile(new Uint8Array(bytes)))
            .catch(() => ({ cause: 'unopened' as const }));
    if (typeof text !== 'string') {
      this.fileProblem = describeUnreadable(file.name, text);
      return false;
    }
    const { words, leftOut } = readWordList(text, LONGEST_LIST_WORD, { exactLetters: true });
    const unwieldy = text.length > LONGEST_TEXT;
    if (words.length + leftOut.length === 0)
      this.fileProblem = t('class.list.no-usable', { name: file.name });
    else this.fileProblem = unwieldy ? (problemWithSize(words.length)?.message ?? null) : null;
    if (this.fileProblem) return false;
    this.snapshot = unwieldy ? snapshotOf(words) : { text };
    return true;
  }
}

/** Words that are settled, one to a line. */
export function snapshotOf(words: string[]): TextSnapshot {
  return { text: words.join('\n'), known: words };
}
