<!-- A guest's streak, and their latest results as a chart and as a list. -->
<script lang="ts">
  import Disclosure from '@tumbletile/ui/Disclosure.svelte';
  import { rankName, rankOf, type WordLanguage } from '@tumbletile/words/rules';
  import { t } from '../messages/index.ts';
  import type { DailyArchive } from '../rules/index.ts';
  import { dateInWords } from './dates.ts';
  import BestWords from './BestWords.svelte';
  import Chart from './Chart.svelte';
  import { pageOf } from './puzzle-page.ts';

  const { archive, language }: { archive: DailyArchive; language: WordLanguage } = $props();
  const CHARTED = 14;

  const results = $derived(
    archive.history.flatMap(({ date, score, total }) =>
      score === null ? [] : [{ date, score, total }],
    ),
  );
  const figures = $derived({
    [t('daily.record.played')]: results.length,
    [t('daily.record.streak')]: archive.streak.current,
    [t('daily.record.best-streak')]: archive.streak.longest,
    [t('daily.record.perfect')]: results.filter(({ score, total }) => score === total).length,
  });

  function rankAt(score: number, total: number): string {
    const { reached } = rankOf(score, total);
    return reached ? rankName(reached) : '';
  }
</script>

<section class="card stack" aria-labelledby="record-title">
  <h2 id="record-title">{t('daily.record')}</h2>
  <dl>
    {#each Object.entries(figures) as [name, figure] (name)}
      <div>
        <dt>{name}</dt>
        <dd>{figure}</dd>
      </div>
    {/each}
  </dl>
  {#if results.length > 0}
    <Chart results={results.slice(0, CHARTED).reverse()} columns={CHARTED} />
    <BestWords best={archive.bestWords} {language} />
    <Disclosure label={t('daily.record.history')}>
      <ul aria-label={t('daily.record.history')}>
        {#each results as { date, score, total } (date)}
          <li>
            <a href={pageOf(date, language)}>
              <span translate="no">{dateInWords(date, 'dated')}</span>
              <b>{rankAt(score, total)} {score}/{total}</b>
            </a>
          </li>
        {/each}
      </ul>
    </Disclosure>
  {:else}
    <p class="soft">{t('daily.record.empty')}</p>
  {/if}
</section>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(3.5rem, 1fr));
    gap: var(--space-1);
    text-align: center;
  }

  dl div {
    display: flex;
    flex-direction: column-reverse;
    justify-content: flex-end;
  }

  dt {
    color: var(--ink-soft);
    font-size: 0.8125rem;
    font-weight: 700;
    line-height: 1.1;
    overflow-wrap: anywhere;
  }

  dd {
    font: 600 2rem / 1.1 var(--font-display);
  }

  ul {
    padding: 0;
    list-style: none;
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  a {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    min-height: var(--target);
    color: inherit;
    text-decoration: none;
  }
</style>
