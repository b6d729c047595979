<!-- One round or all of them: the words missed most, and then each pupil's. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../messages/index.ts';
  import { missedWords, type ClassResults, type Pupil } from '../../rules/index.ts';
  import PupilResults from './PupilResults.svelte';
  import WordCounts from './WordCounts.svelte';

  interface Props {
    results: ClassResults;
    onchoose: (pupil: Pupil) => void;
    /** What can be done with the results: beside the heading, and after them all. */
    actions: Snippet;
    children: Snippet;
  }

  const { results, onchoose, actions, children }: Props = $props();

  const MOST_MISSED = 12;

  let shown: number | 'all' = $derived(results.rounds.at(-1)?.match ?? 'all');
  const rounds = $derived(results.rounds.filter(({ match }) => shown === 'all' || match === shown));
  const words = $derived(missedWords(rounds));
  const counts = $derived(
    words
      .filter(({ missed }) => missed > 0)
      .slice(0, MOST_MISSED)
      .map(({ word, missed, dealt }) => ({ word, count: missed, of: dealt })),
  );
</script>

<section class="card stack" aria-label={t('class.results.title')}>
  <div class="top">
    <h2>{t('class.results.title')}</h2>
    {#if results.rounds.length > 1}
      <select aria-label={t('class.results.shown')} bind:value={shown}>
        {#each results.rounds as { match } (match)}<option value={match}
            >{t('class.round', { match })}</option
          >{/each}
        <option value="all">{t('class.results.all')}</option>
      </select>
    {/if}
    {@render actions()}
  </div>
  {#if counts.length > 0}
    <h3>{t('class.results.missed')}</h3>
    <WordCounts {counts} verb="missed" />
  {:else if words.some(({ dealt }) => dealt > 0)}
    <h3>{t('class.results.perfect')}</h3>
  {/if}
  <PupilResults pupils={results.pupils} {rounds} {onchoose} />
  <div class="bottom">{@render children()}</div>
</section>

<style>
  section {
    gap: var(--space-4);
  }

  .top,
  .bottom {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    align-items: center;
  }

  .bottom {
    justify-content: space-between;
  }

  h2 {
    flex: 1 1 auto;
  }

  h3 {
    margin-block: calc(-1 * var(--space-2));
    color: var(--ink-soft);
  }

  select {
    width: auto;
  }
</style>
