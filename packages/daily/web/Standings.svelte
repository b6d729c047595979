<script lang="ts">
  import Name from '@tumbletile/ui/Name.svelte';
  import Sentence from '@tumbletile/ui/Sentence.svelte';
  import { t } from '../messages/index.ts';

  import type { Daily } from '../rules/index.ts';

  const { daily }: { daily: Daily } = $props();
  const { players, best, place } = $derived(daily.standings);
  const score = $derived(daily.yours?.score ?? null);
</script>

<section class="card stack" aria-labelledby="standings-title">
  <h2 id="standings-title">{t('daily.standings')}</h2>
  {#if players === 0}
    <p class="soft">
      {t(daily.ended ? 'daily.standings.none.past' : 'daily.standings.none')}
    </p>
  {:else}
    <table>
      <thead class="visually-hidden">
        <tr
          ><th>{t('daily.standings.place')}</th><th>{t('daily.standings.name')}</th><th
            >{t('daily.standings.points')}</th
          ></tr
        >
      </thead>
      <tbody>
        {#each best as row, index (index)}
          <tr class={{ you: row.you }}>
            <td>{row.place}</td>
            <th scope="row"
              >{#if row.you}<Sentence
                  parts={t.parts('daily.you', { name: row.name })}
                />{:else}<Name name={row.name} />{/if}</th
            >
            <td>{row.score}</td>
          </tr>
        {/each}
      </tbody>
    </table>
    <p class="soft">
      {t('daily.standings.finished', { count: players })}
      {#if place !== null && score !== null}{t('daily.standings.yours', { place, score })}{/if}
    </p>
  {/if}
</section>

<style>
  table {
    width: 100%;
    border-spacing: 0;
  }

  tbody > tr > * {
    padding: 6px var(--space-2);
  }

  th {
    width: 100%;
    font-weight: 700;
    text-align: start;
  }

  td {
    font: 600 1.125rem var(--font-display);
    text-align: end;
    white-space: nowrap;
  }

  td:first-child {
    border-start-start-radius: var(--radius-s);
    border-end-start-radius: var(--radius-s);
    color: var(--ink-soft);
  }

  td:last-child {
    border-start-end-radius: var(--radius-s);
    border-end-end-radius: var(--radius-s);
  }

  .you > * {
    background: var(--paper-sunken);
  }

  p {
    font-size: var(--text-s);
  }
</style>
