import {
  decode,
  LARGEST_FILE,
  readWordList,
  TOO_LARGE,
  type Reading,
} from '@tumbletile/lexicon/reader';
import { LONGEST_LIST_WORD, problemWithSize } from '@tumbletile/words/rules';

/** Past this, a text box grows slow to type in. */
export const LONGEST_TEXT = 200_000;

/** All that a `ListText` needs to come back after a reload. */
export interface TextSnapshot {
  text: string;
}

/** The text that a teacher typed or opened, and the words that it gives. */
export class ListText {
  text: string;
  /** Why the last file could not be used. */
  fileProblem: string | null = $state(null);
  readonly reading: Reading;

  constructor({ text }: TextSnapshot) {
    this.text = $state(text);
    this.reading = $derived(readWordList(this.text, LONGEST_LIST_WORD));
  }

  get words(): string[] {
    return this.reading.words;
  }

  get snapshot(): TextSnapshot {
    return { text: this.text };
  }

  /** Leaves only what was understood, a word to a line. */
  tidy(): void {
    this.text = this.words.join('\n');
  }

  /** Whether the file's text was taken. */
  async open(file: File): Promise<boolean> {
    const text =
      file.size > LARGEST_FILE
        ? TOO_LARGE
        : await file.arrayBuffer().then(
            (bytes) => decode(new Uint8Array(bytes)),
            () => ({ cause: 'cannot be read' }),
          );
    if (typeof text !== 'string') {
      this.fileProblem = `${file.name} ${text.cause}.`;
      return false;
    }
    const { words } = readWordList(text, LONGEST_LIST_WORD);
    const unwieldy = text.length > LONGEST_TEXT;
    if (words.length === 0) this.fileProblem = `${file.name} has no usable word.`;
    else this.fileProblem = unwieldy ? problemWithSize(words.length) : null;
    if (this.fileProblem) return false;
    this.text = unwieldy ? words.join('\n') : text;
    return true;
  }
}
