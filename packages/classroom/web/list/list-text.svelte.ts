import {
  describeUnreadable,
  LARGEST_FILE,
  readWordList,
  textOfFile,
  TOO_LARGE,
  wordsOf,
  type Reading,
} from '@tumbletile/lexicon/reader';
import { LONGEST_LIST_WORD, problemWithSize } from '@tumbletile/words/rules';

/** Past this, a text box grows slow to type in. */
export const LONGEST_TEXT = 200_000;

/** All that a `ListText` needs to come back after a reload. */
export interface TextSnapshot {
  text: string;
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

  constructor({ text, column, taps }: TextSnapshot) {
    this.snapshot = $state.raw({ text, column, taps });
    this.reading = $derived.by(() => {
      const { text, column } = this.snapshot;
      const columns = typeof column === 'number' ? [column] : column;
      return readWordList(text, LONGEST_LIST_WORD, { columns });
    });
    this.candidates = $derived.by(() => {
      const { words, skipped, leftOut } = this.reading;
      const { taps } = this.snapshot;
      if (!taps) return words;
      const others = [...skipped.map(({ entry }) => entry), ...leftOut.map(({ text }) => text)];
      const added = others.flatMap(wordsIn).filter((word) => word in taps);
      // eslint-disable-next-line svelte/prefer-svelte-reactivity -- it only drops repeats
      return [...new Set([...words, ...added])];
    });
    this.words = $derived(this.candidates.filter((word) => this.snapshot.taps?.[word] !== false));
  }

  get text(): string {
    return this.snapshot.text;
  }

  /** The teacher's choices outlast a correction, but not a new list. */
  set text(text: string) {
    const isSameList = firstLine(text) === firstLine(this.text);
    this.snapshot = isSameList ? { ...this.snapshot, text } : { text };
    this.fileProblem = null;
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

  has(words: readonly string[]): boolean {
    return words.every((word) => this.words.includes(word));
  }

  /** Leaves only the chosen words, one to a line. */
  tidy(): void {
    this.snapshot = { text: this.words.join('\n') };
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
    const { words, leftOut } = readWordList(text, LONGEST_LIST_WORD);
    const unwieldy = text.length > LONGEST_TEXT;
    if (words.length + leftOut.length === 0) this.fileProblem = `${file.name} has no usable word.`;
    else this.fileProblem = unwieldy ? (problemWithSize(words.length)?.message ?? null) : null;
    if (this.fileProblem) return false;
    this.snapshot = { text: unwieldy ? words.join('\n') : text };
    return true;
  }
}

/** The words that a tap on a piece of the text would take. */
export function wordsIn(piece: string): string[] {
  return wordsOf(piece, LONGEST_LIST_WORD);
}
