<!-- Each result as a share of its deck's value, against the ranks. The oldest comes first. -->
<script lang="ts">
  import { rankName, RANKS } from '@tumbletile/words/rules';
  import { t } from '../messages/index.ts';
  import { dateInWords } from './dates.ts';

  interface Props {
    results: { date: string; score: number; total: number }[];
    columns: number;
  }

  const { results, columns }: Props = $props();

  const bars = $derived(
    results.map(({ date, score, total }) => ({ date, percent: Math.floor((100 * score) / total) })),
  );
  const summary = $derived(
    bars.map(({ date, percent }) =>
      t('daily.chart.result', { date: dateInWords(date, 'short'), share: percent / 100 }),
    ),
  );
</script>

<div
  class="chart"
  role="img"
  aria-label={t('daily.chart', { results: summary.join('; ') })}
  style:--columns={columns}
>
  {#each RANKS as { name, percent } (name)}
    <span class="rank" style:bottom="{percent}%"><span>{rankName(name)}</span></span>
  {/each}
  {#each bars as { date, percent } (date)}
    <span class={['bar', { perfect: percent === 100 }]} style:height="{percent}%">
      <span>{Number(date.slice(-2))}</span>
    </span>
  {/each}
</div>

<style>
  .chart {
    position: relative;
    display: grid;
    grid-template: 100% / repeat(var(--columns), minmax(0, 1fr));
    align-items: end;
    gap: 3px;
    height: clamp(140px, 19dvh, 220px);
    margin-block: var(--space-3) 20px;
    margin-inline-start: 64px;
    border-bottom: 2px solid var(--line);
    color: var(--ink-soft);
    font-size: 12px;
    font-weight: 700;
    line-height: 1;
  }

  .rank {
    position: absolute;
    inset-inline: 0;
    border-top: 1px dashed var(--line);
  }

  .rank span {
    position: absolute;
    top: -6px;
    inset-inline-end: calc(100% + 6px);
    white-space: nowrap;
  }

  .bar {
    position: relative;
    min-height: 2px;
    border: 1px solid transparent;
    border-radius: 5px 5px 0 0;
    background: var(--wood);
  }

  .perfect {
    background: var(--accent);
  }

  .bar span {
    position: absolute;
    top: calc(100% + 7px);
    left: 50%;
    white-space: nowrap;
    translate: -50%;
  }

  /* Every day's number would not fit. */
  @media (max-width: 23rem) {
    .bar:nth-last-child(even) span {
      display: none;
    }
  }
</style>
