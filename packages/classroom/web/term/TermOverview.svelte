<!-- A class's own page: this week's homework, the term so far, and what is still missed. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Printer from '@lucide/svelte/icons/printer';
  import Button from '@tumbletile/ui/Button.svelte';
  import Disclosure from '@tumbletile/ui/Disclosure.svelte';
  import Loading from '@tumbletile/ui/Loading.svelte';
  import { toastError } from '@tumbletile/ui/toast.svelte.ts';
  import { t } from '../../messages/index.ts';
  import { isOpen, type Term } from '../../rules/homework/index.ts';
  import AssignmentRow from './AssignmentRow.svelte';
  import ClassSettings from './ClassSettings.svelte';
  import HardWords from './HardWords.svelte';
  import Heading from './Heading.svelte';
  import { titleOf, type OpenClass } from './open-class.svelte.ts';
  import TermGrid from './TermGrid.svelte';

  const { open }: { open: OpenClass } = $props();

  /** Homework with no end stays open all year. */
  const MOST_CURRENT = 4;

  const latestFirst = $derived([...open.details.assignments].reverse());
  const current = $derived.by(() => {
    const running = latestFirst.filter((one) => isOpen(one, Date.now()));
    return running.length > 0 ? running.slice(0, MOST_CURRENT) : latestFirst.slice(0, 1);
  });
  const earlier = $derived(latestFirst.filter((one) => !current.includes(one)));
  let term: Term | null = $state.raw(null);
  let problem: string | null = $state(null);

  // What is shown stays until the new figures come, so that nothing jumps.
  $effect(() => {
    void open.details;
    open.call<Term>('GET', `/term?utcOffset=${-new Date().getTimezoneOffset()}`).then(
      (found) => ((term = found), (problem = null)),
      (error: Error) => (problem = error.message),
    );
  });

  const refresh = (): Promise<void> => open.refresh().catch(toastError);

  async function download(): Promise<void> {
    await (await import('./download-term.ts')).downloadTerm(open);
  }
</script>

<svelte:document onvisibilitychange={() => document.hidden || refresh()} />

<Heading>
  <h1><bdi translate="no">{titleOf(open.details)}</bdi></h1>
  <p class="soft">{t('class.pupil-count', { count: open.pupils.length })}</p>
  {#snippet buttons()}
    <Button href="{open.page}/cards">{t('term.cards.title')}</Button>
    <Button kind="primary" large href="{open.page}/homework">{t('term.set')}</Button>
  {/snippet}
</Heading>

{#if problem}
  <p role="alert">{problem} <Button onclick={refresh}>{t('class.retry')}</Button></p>
{/if}
{#if term}
  {#if current.length > 0}
    <section class="card stack" aria-label={t('homework.title')}>
      {#each current as one (one.id)}<AssignmentRow {open} assignment={one} {term} />{/each}
      {#if earlier.length > 0}
        <div class="no-print">
          <Disclosure label={t('term.earlier-homework')}>
            {#each earlier as one (one.id)}<AssignmentRow {open} assignment={one} {term} />{/each}
          </Disclosure>
        </div>
      {/if}
    </section>
  {/if}
  <section class="card stack">
    <Heading>
      <h2>{t('term.grid.title')}</h2>
      <p class="soft">{t('term.grid.advice')}</p>
      {#snippet buttons()}
        <Button onclick={() => print()}><Printer size={20} />{t('term.print')}</Button>
        <Button onclick={() => download().catch(toastError)}>
          <Download size={20} />{t('class.csv')}
        </Button>
      {/snippet}
    </Heading>
    <TermGrid {open} {term} />
  </section>
  {#if term.words.length > 0}<HardWords {open} words={term.words} />{/if}
  <ClassSettings {open} />
{:else if !problem}
  <Loading instead="content" />
{/if}
