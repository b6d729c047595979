<script lang="ts">
  import { router } from '@tumbletile/ui/app/router.svelte.ts';
  import Button from '@tumbletile/ui/Button.svelte';
  import Choice from '@tumbletile/ui/Choice.svelte';
  import { remember } from '@tumbletile/ui/device/storage.ts';
  import Field from '@tumbletile/ui/Field.svelte';
  import { toast, toastError } from '@tumbletile/ui/toast.svelte.ts';
  import { DIFFICULTIES, type Difficulty } from '@tumbletile/words/rules';
  import { untrack } from 'svelte';
  import { t } from '../../messages/index.ts';
  import { MODES, type Mode } from '../../rules/homework/index.ts';
  import type { SavedList } from '../../rules/index.ts';
  import { dateAt, endOfDate } from '../dates.ts';
  import { Draft, draftKey } from '../list/draft.svelte.ts';
  import FoundWords from '../list/FoundWords.svelte';
  import ListInput from '../list/ListInput.svelte';
  import GroupChoice from './GroupChoice.svelte';
  import type { OpenClass } from './open-class.svelte.ts';
  import Sentences from './Sentences.svelte';

  const props: { open: OpenClass; saved: SavedList | null; pupil: string | null } = $props();
  const { open, saved, pupil } = untrack(() => props);

  const WEEK_MS = 7 * 24 * 60 * 60 * 1000;

  const draft = new Draft(saved);
  const last = open.details.assignments.at(-1);
  let mode: Mode = $state(last?.mode ?? 'spelling');
  let difficulty: Difficulty = $state(last?.difficulty ?? 'easy');
  let pupils: string[] | null = $state.raw(pupil ? [pupil] : null);
  let until = $state(dateAt(Date.now() + WEEK_MS));
  /** A word that was set before keeps its sentence. */
  let sentences: Record<string, string> = $state(
    Object.assign({}, ...open.details.assignments.map((earlier) => earlier.sentences)),
  );

  async function set(): Promise<void> {
    if (draft.problem) return toast(draft.problem);
    if (pupils?.length === 0) return toast(t('term.form.no-pupils'));
    if (until && until < dateAt(Date.now())) return toast(t('term.form.past'));
    const { words: list, language, exactLetters, listOnly } = draft.source;
    await open.call('POST', '/assignments', {
      ...{ title: draft.title, list, language, exactLetters, listOnly, mode, difficulty, pupils },
      until: endOfDate(until),
      sentences: Object.fromEntries(list.map((word) => [word, sentences[word] ?? ''])),
    });
    remember(draftKey(saved?.id), null);
    toast(t('term.form.done'));
    router.go(open.page, { replace: true });
  }
</script>

<div class="halves">
  <ListInput {draft} />
  <FoundWords source={draft.source} />
</div>

<section class="card halves">
  <div class="stack">
    <Choice
      label={t('term.form.mode')}
      detail={t(`term.mode-detail.${mode}`)}
      options={[...MODES].reverse().map((value) => ({ value, label: t(`term.mode.${value}`) }))}
      value={mode}
      onchange={(value) => (mode = value)}
    />
    {#if mode === 'tiles'}
      <Choice
        label={t('class.lesson.difficulty')}
        detail={t(`class.lesson.${difficulty}-detail`)}
        options={DIFFICULTIES.map((value) => ({ value, label: t(`class.lesson.${value}`) }))}
        value={difficulty}
        onchange={(value) => (difficulty = value)}
      />
    {:else if !draft.problem}
      <Sentences words={draft.source.words} bind:sentences />
    {/if}
  </div>
  <div class="stack">
    <GroupChoice {open} bind:pupils />
    <Field type="date" label={t('term.form.until')} min={dateAt(Date.now())} bind:value={until} />
  </div>
</section>

<Button kind="primary" large onclick={() => set().catch(toastError)}>{t('term.form.submit')}</Button
>

<style>
  .halves {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr));
    gap: var(--space-4);
  }
</style>
