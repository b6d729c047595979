import {
  decode,
  LARGEST_FILE,
  readWordList,
  TOO_LARGE,
  type Reading,
} from '@tumbletile/lexicon/reader';
import { recall, remember } from '@tumbletile/ui/device/storage.ts';
import { request } from '@tumbletile/ui/guest/api.ts';
import { LONGEST_LIST_WORD, problemWithSize } from '@tumbletile/words/rules';
import { LONGEST_TITLE, type SavedList } from '../../rules/index.ts';

const KEY = 'class-draft';
/** Past this, a text box grows slow to type in. */
const LONGEST_TEXT = 200_000;

/** A list as it is being typed, and the saved list that it came from. */
export class Draft {
  title: string;
  text: string;
  saved: SavedList | null;
  /** Why the last file could not be used. */
  fileProblem: string | null = $state(null);
  readonly reading: Reading;
  readonly problem: string | null;
  readonly changed: boolean;

  constructor(saved: SavedList | null) {
    const start = saved
      ? { title: saved.title, text: saved.words.join('\n') }
      : recall(KEY, { title: '', text: '' });
    this.title = $state(start.title);
    this.text = $state(start.text);
    this.saved = $state.raw(saved);
    this.reading = $derived(readWordList(this.text, LONGEST_LIST_WORD));
    this.problem = $derived(problemWithSize(this.reading.words.length));
    this.changed = $derived(
      this.title.trim() !== this.saved?.title ||
        this.reading.words.join() !== this.saved.words.join(),
    );
    $effect(() => {
      if (!this.saved && this.text.length <= LONGEST_TEXT)
        remember(KEY, { title: this.title, text: this.text });
    });
  }

  /** Leaves only what was understood, a word to a line. */
  tidy(): void {
    this.text = this.reading.words.join('\n');
  }

  async open(file: File): Promise<void> {
    const text =
      file.size > LARGEST_FILE
        ? TOO_LARGE
        : await file.arrayBuffer().then(
            (bytes) => decode(new Uint8Array(bytes)),
            () => ({ cause: 'cannot be read' }),
          );
    if (typeof text !== 'string') {
      this.fileProblem = `${file.name} ${text.cause}.`;
      return;
    }
    const { words } = readWordList(text, LONGEST_LIST_WORD);
    const unwieldy = text.length > LONGEST_TEXT;
    if (words.length === 0) this.fileProblem = `${file.name} has no usable word.`;
    else this.fileProblem = unwieldy ? problemWithSize(words.length) : null;
    if (this.fileProblem) return;
    this.text = unwieldy ? words.join('\n') : text;
    this.title ||= file.name.replace(/\.\w+$/, '').slice(0, LONGEST_TITLE);
  }

  /** Another's list is never changed: saving it makes a copy. */
  async save(): Promise<SavedList> {
    if (this.saved && !this.changed) return this.saved;
    const list = { title: this.title, words: this.reading.words };
    const saved = this.saved?.yours
      ? await request<SavedList>('PUT', `/api/lists/${this.saved.id}`, list)
      : await request<SavedList>('POST', '/api/lists', list);
    if (!this.saved) remember(KEY, null);
    this.title = saved.title;
    return (this.saved = saved);
  }
}
