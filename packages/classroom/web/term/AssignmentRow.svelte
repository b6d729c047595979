<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import { router } from '@tumbletile/ui/app/router.svelte.ts';
  import Bar from '@tumbletile/ui/Bar.svelte';
  import Button from '@tumbletile/ui/Button.svelte';
  import { recall } from '@tumbletile/ui/device/storage.ts';
  import { request } from '@tumbletile/ui/guest/api.ts';
  import Sentence from '@tumbletile/ui/Sentence.svelte';
  import { toastError } from '@tumbletile/ui/toast.svelte.ts';
  import { t } from '../../messages/index.ts';
  import { isFor, isOpen, type Assignment, type Term } from '../../rules/homework/index.ts';
  import { dayInWords } from '../dates.ts';
  import { DEFAULT_LESSON, listOptions, optionsOf } from '../list/lesson.ts';
  import AssignmentDialog from './AssignmentDialog.svelte';
  import Heading from './Heading.svelte';
  import type { OpenClass } from './open-class.svelte.ts';

  const { open, assignment, term }: { open: OpenClass; assignment: Assignment; term: Term } =
    $props();

  const { id, title, until, pupils } = $derived(assignment);
  const { done = [], notStarted = [] } = $derived(
    term.assignments.find((one) => one.id === id) ?? ({} as Partial<Term['assignments'][number]>),
  );
  const total = $derived(open.pupils.filter((pupil) => isFor(assignment, pupil.id)).length);
  let editing = $state(false);

  async function openLesson(): Promise<void> {
    const lesson = { ...DEFAULT_LESSON, ...recall('lesson', {}) };
    const options = optionsOf(lesson, listOptions({ ...assignment, words: assignment.list }));
    const { code } = await request<{ code: string }>('POST', '/api/rooms', {
      game: 'words',
      options,
    });
    router.go(`r/${code}`);
  }
</script>

{#snippet who(text: string)}<b translate="no">{text}</b>{/snippet}

<article class="stack">
  <Heading>
    <h2><bdi translate="no">{title}</bdi></h2>
    <p class="soft facts">
      <span>{t(`term.mode.${assignment.mode}`)}</span>
      <span>{pupils ? t('class.pupil-count', { count: total }) : t('term.whole-class')}</span>
      {#if until}
        <span
          >{t(isOpen(assignment, Date.now()) ? 'homework.until' : 'term.closed', {
            day: dayInWords(until),
          })}</span
        >
      {/if}
    </p>
    {#snippet buttons()}
      <Button onclick={() => openLesson().catch(toastError)}>{t('term.lesson')}</Button>
      <Button aria-label={t('term.change-named', { title })} onclick={() => (editing = true)}>
        <Pencil size={18} />{t('term.change')}
      </Button>
    {/snippet}
  </Heading>
  <Bar share={done.length / (total || 1)} />
  <p>
    {t('class.finished', { count: done.length, of: total })}
    {#if notStarted.length === total}
      {t('term.none-started')}
    {:else if notStarted.length > 0}
      <Sentence
        parts={t.parts('term.not-started', { names: open.namesOf(notStarted) })}
        pupils={who}
      />
    {/if}
  </p>
</article>

{#if editing}<AssignmentDialog {open} {assignment} onclose={() => (editing = false)} />{/if}

<style>
  article {
    gap: var(--space-2);
    break-inside: avoid;
  }

  article:not(:first-child) {
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
  }

  .facts span + span::before {
    content: '· ';
  }
</style>
