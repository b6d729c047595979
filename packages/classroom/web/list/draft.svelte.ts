import { recall, remember } from '@tumbletile/ui/device/storage.ts';
import { request } from '@tumbletile/ui/guest/api.ts';
import { problemWithSize } from '@tumbletile/words/rules';
import { LONGEST_TITLE, type SavedList } from '../../rules/index.ts';
import { ListText, LONGEST_TEXT } from './list-text.svelte.ts';

const KEY = 'class-draft';

/** A list as it is being typed, and the saved list that it came from. */
export class Draft {
  title: string;
  readonly source: ListText;
  saved: SavedList | null;
  readonly problem: string | null;
  readonly changed: boolean;

  constructor(saved: SavedList | null) {
    const start = saved
      ? { title: saved.title, text: saved.words.join('\n') }
      : recall(KEY, { title: '', text: '' });
    this.title = $state(start.title);
    this.source = new ListText(start);
    this.saved = $state.raw(saved);
    this.problem = $derived(problemWithSize(this.source.words.length));
    this.changed = $derived(
      this.title.trim() !== this.saved?.title ||
        this.source.words.join() !== this.saved.words.join(),
    );
    $effect(() => {
      if (!this.saved && this.source.text.length <= LONGEST_TEXT)
        remember(KEY, { title: this.title, ...this.source.snapshot });
    });
  }

  async open(file: File): Promise<void> {
    if (await this.source.open(file))
      this.title ||= file.name.replace(/\.\w+$/, '').slice(0, LONGEST_TITLE);
  }

  /** Another's list is never changed: saving it makes a copy. */
  async save(): Promise<SavedList> {
    if (this.saved && !this.changed) return this.saved;
    const list = { title: this.title, words: this.source.words };
    const saved = this.saved?.yours
      ? await request<SavedList>('PUT', `/api/lists/${this.saved.id}`, list)
      : await request<SavedList>('POST', '/api/lists', list);
    if (!this.saved) remember(KEY, null);
    this.title = saved.title;
    return (this.saved = saved);
  }
}
