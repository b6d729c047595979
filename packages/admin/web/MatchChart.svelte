<script lang="ts">
  import { t } from '../messages/index.ts';
  import type { MatchDays } from '../rules/index.ts';
  import { day } from './format.ts';

  const { days }: MatchDays = $props();

  const most = $derived(Math.max(1, ...days.map(({ matches }) => matches)));
  const total = $derived(days.reduce((sum, { matches }) => sum + matches, 0));
  const label = ({ date, matches }: MatchDays['days'][number]): string =>
    t('admin.chart.day', { date: day(date), matches });
</script>

<p>{t('admin.chart.summary', { today: days.at(-1)?.matches ?? 0, total, days: days.length })}</p>
<div class="chart">
  <span aria-hidden="true">{most}</span>
  <ol>
    {#each days as entry (entry.date)}
      <li title={label(entry)}>
        <i style:height="{(100 * entry.matches) / most}%"></i>
        <span class="visually-hidden">{label(entry)}</span>
      </li>
    {/each}
  </ol>
  <div class="ends" aria-hidden="true" translate="no">
    {#each [...days.slice(0, 1), ...days.slice(-1)] as { date }, end (end)}<span>{day(date)}</span
      >{/each}
  </div>
</div>

<style>
  .chart {
    display: grid;
    gap: var(--space-1);
    color: var(--ink-soft);
    font-size: var(--text-s);
  }

  ol {
    display: flex;
    gap: 2px;
    height: 7rem;
    padding: 0;
    border-top: 1px dashed var(--line);
    border-bottom: 2px solid var(--line);
  }

  li {
    position: relative;
    display: flex;
    flex: 1;
    align-items: flex-end;
  }

  i {
    flex: 1;
    border-radius: 3px 3px 0 0;
    background: var(--wood);
    forced-color-adjust: none;
  }

  li:last-child i {
    background: var(--accent);
  }

  .ends {
    display: flex;
    justify-content: space-between;
  }
</style>
