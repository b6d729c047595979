<!-- The rank reached, and the way to the next, along the value of the whole deck. -->
<script lang="ts">
  import { t } from '../../messages/index.ts';
  import { rankName, rankOf, RANKS } from '../../rules/index.ts';

  const { score, total }: { score: number; total: number } = $props();
  const { reached, next } = $derived(rankOf(score, total));
  const percent = $derived((100 * score) / total);
</script>

<div class="meter" role="group" aria-label={t('words.play.rank')}>
  <p>
    <b>{reached ? rankName(reached) : t('words.play.no-rank')}</b>
    {#if next}<span
        >{t('words.play.to-rank', { count: next.pointsToGo, rank: rankName(next.name) })}</span
      >{/if}
  </p>
  <div class="track" aria-hidden="true">
    <div class="fill" style:width="{percent}%"></div>
    {#each RANKS as rank (rank.name)}
      <i class={{ reached: percent >= rank.percent }} style:inset-inline-start="{rank.percent}%"
      ></i>
    {/each}
  </div>
</div>

<style>
  .meter {
    flex: 1 1 9rem;
    min-width: 0;
  }

  p {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 var(--space-2);
    margin: 0 0 6px;
    line-height: 1.2;
  }

  b {
    font: 600 var(--text-m) var(--font-display);
  }

  span {
    color: var(--ink-soft);
    font-size: calc(var(--text-s) - 1px);
    font-weight: 700;
  }

  .track {
    position: relative;
    height: 6px;
    margin-block: 0 4px;
    margin-inline: 0 6px;
    border-radius: 3px;
    background: var(--line);
    forced-color-adjust: none;
  }

  .fill {
    height: 100%;
    border-radius: inherit;
    background: var(--accent);
    transition: width 0.5s ease-out;
  }

  i {
    position: absolute;
    top: -3px;
    width: 12px;
    height: 12px;
    margin-inline-start: -6px;
    border-radius: 4px;
    background: var(--line);
  }

  .reached {
    background: var(--accent);
  }
</style>
