<!-- Saves the words that are still missed as a list, and offers it as the next homework. -->
<script lang="ts">
  import { needsExactLetters } from '@tumbletile/lexicon/reader';
  import { locale } from '@tumbletile/messages';
  import { router } from '@tumbletile/ui/app/router.svelte.ts';
  import Button from '@tumbletile/ui/Button.svelte';
  import { request } from '@tumbletile/ui/guest/api.ts';
  import { toastError } from '@tumbletile/ui/toast.svelte.ts';
  import { LONGEST_LIST, wordLanguageFor } from '@tumbletile/words/rules';
  import { t } from '../../messages/index.ts';
  import type { SavedList } from '../../rules/index.ts';
  import { dateAt, shortDate } from '../dates.ts';
  import type { OpenClass } from './open-class.svelte.ts';

  const { open, words, pupil }: { open: OpenClass; words: string[]; pupil?: string } = $props();

  /** A list has one voice, so a class that learns two languages gets a button for each. */
  const byLanguage = $derived.by(() => {
    const { assignments } = open.details;
    const languages = new Map(
      assignments.flatMap(({ list, language }) => list.map((word) => [word, language] as const)),
    );
    const lists: Record<string, string[]> = {};
    for (const word of words)
      (lists[languages.get(word) ?? assignments.at(-1)?.language ?? 'en'] ??= []).push(word);
    return Object.entries(lists);
  });

  const languageName = (code: string): string =>
    new Intl.DisplayNames(locale(), { type: 'language' }).of(code) ?? code;

  async function save(language: string, words: string[]): Promise<void> {
    const { id } = await request<SavedList>('POST', '/api/lists', {
      // A saved list outlasts a pupil and is open to anyone with its link, so it names no one.
      title: t('term.missed.list-title', { date: shortDate(dateAt(Date.now())) }),
      words: words.slice(0, LONGEST_LIST),
      language,
      exactLetters: needsExactLetters(words, wordLanguageFor(language)),
    });
    router.go(`${open.page}/homework?list=${id}${pupil ? `&pupil=${pupil}` : ''}`);
  }
</script>

{#each byLanguage as [language, list] (language)}
  <Button onclick={() => save(language, list).catch(toastError)}>
    {byLanguage.length > 1
      ? t('term.missed.make-in', { language: languageName(language) })
      : t('term.missed.make')}
  </Button>
{/each}
