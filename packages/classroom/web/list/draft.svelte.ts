import { recall, remember } from '@tumbletile/ui/device/storage.ts';
import { request } from '@tumbletile/ui/guest/api.ts';
import { problemWithSize } from '@tumbletile/words/rules';
import { LONGEST_TITLE, type SavedList } from '../../rules/index.ts';
import { ListText, LONGEST_TEXT, snapshotOf, type TextSnapshot } from './list-text.svelte.ts';

/** Where this browser keeps the unsaved changes to a saved list, or to a new one. */
export function draftKey(id?: string): string {
  return id ? `class-draft:${id}` : 'class-draft';
}

function fieldsOf(saved: SavedList | null): TextSnapshot & { title: string } {
  if (!saved) return { title: '', text: '' };
  const { title, words, language = 'en', listOnly = false } = saved;
  return { title, ...snapshotOf(words), language, listOnly };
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
    const { title, ...start } = recall(draftKey(saved?.id), fieldsOf(saved));
    this.title = $state(title);
    this.source = $state.raw(new ListText(start));
    this.saved = $state.raw(saved);
    this.problem = $derived(problemWithSize(this.source.words.length)?.message ?? null);
    this.changed = $derived(
      this.title.trim() !== this.saved?.title ||
        this.source.words.join() !== this.saved.words.join() ||
        this.source.language !== (this.saved.language ?? 'en') ||
        this.source.listOnly !== Boolean(this.saved.listOnly),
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
    const { title, ...fields } = fieldsOf(this.saved);
    this.title = title;
    this.source = new ListText(fields);
    this.replacing = false;
  }

  async save(): Promise<SavedList> {
    const { title, saved, replacing } = this;
    const { words, language, exactLetters, listOnly } = this.source;
    const content = { words, language, exactLetters, listOnly };
    // Two lists of one title could not be told apart. Without one, a list is named after its words.
    const taken = saved?.yours && title.trim() === saved.title;
    const list =
      saved && replacing
        ? await request<SavedList>('PUT', `/api/lists/${saved.id}`, { ...content, title })
        : await request<SavedList>('POST', '/api/lists', { ...content, title: taken ? '' : title });
    remember(draftKey(saved?.id), null);
    this.saved = list;
    this.undo();
    return list;
  }
}
