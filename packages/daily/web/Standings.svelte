<script lang="ts">
  import { t } from '../messages/index.ts';

  import type { Daily } from '../rules/index.ts';
  import ScoreTable from './ScoreTable.svelte';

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
    {#if best.length > 0}<ScoreTable rows={best} />{/if}
    <p class="soft">
      {t('daily.standings.finished', { count: players })}
      {#if place !== null && score !== null}{t('daily.standings.yours', { place, score })}{/if}
    </p>
  {/if}
</section>

<style>
  p {
    font-size: var(--text-s);
  }
</style>
