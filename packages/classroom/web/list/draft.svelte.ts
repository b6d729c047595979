import { recall, remember } from '@tumbletile/ui/device/storage.ts';
import { request } from '@tumbletile/ui/guest/api.ts';
import { problemWithSize } from '@tumbletile/words/rules';
import { LONGEST_TITLE, type SavedList } from '../../rules/index.ts';
import { ListText, LONGEST_TEXT } from './list-text.svelte.ts';

/** Where this browser keeps the unsaved changes to a saved list, or to a new one. */
export function draftKey(id?: string): string {
  return id ? `class-draft:${id}` : 'class-draft';
}

function fieldsOf(saved: SavedList | null): { title: string; text: string } {
  return { title: saved?.title ?? '', text: saved?.words.join('\n') ?? '' };
}

/** A list as it is being typed, and the saved list that it came from. */
export class Draft {
  title: string;
  source: ListText;
  saved: SavedList | null;
  /** Whether saving overwrites the saved list. The teacher chooses this afresh each time. */
  replacing = $state(false);
  readonly problem: string | null;
  readonly changed: boolean;

  constructor(saved: SavedList | null) {
    const start = recall(draftKey(saved?.id), fieldsOf(saved));
    this.title = $state(start.title);
    this.source = $state.raw(new ListText(start));
    this.saved = $state.raw(saved);
    this.problem = $derived(problemWithSize(this.source.words.length)?.message ?? null);
    this.changed = $derived(
      this.title.trim() !== this.saved?.title ||
        this.source.words.join() !== this.saved.words.join(),
    );
    $effect(() => {
      const { title, source, changed } = this;
      if (source.text.length <= LONGEST_TEXT)
        remember(draftKey(this.saved?.id), changed ? { title, ...source.snapshot } : null);
    });
  }

  async open(file: File): Promise<void> {
    if (await this.source.open(file))
      this.title ||= file.name.replace(/\.\w+$/, '').slice(0, LONGEST_TITLE);
  }

  /** Back to the list as it is saved. */
  undo(): void {
    const fields = fieldsOf(this.saved);
    this.title = fields.title;
    this.source = new ListText(fields);
    this.replacing = false;
  }

  async save(): Promise<SavedList> {
    const { title, saved, replacing } = this;
    const { words } = this.source;
    // Two lists of one title could not be told apart. Without one, a list is named after its words.
    const taken = saved?.yours && title.trim() === saved.title;
    const list =
      saved && replacing
        ? await request<SavedList>('PUT', `/api/lists/${saved.id}`, { title, words })
        : await request<SavedList>('POST', '/api/lists', { title: taken ? '' : title, words });
    remember(draftKey(saved?.id), null);
    this.saved = list;
    this.undo();
    return list;
  }
}
