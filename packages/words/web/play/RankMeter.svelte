<!-- The rank reached, and the way to the next, along the value of the whole deck. -->
<script lang="ts">
  import { points, rankOf, RANKS } from '../../rules/index.ts';

  const { score, total }: { score: number; total: number } = $props();
  const { reached, next } = $derived(rankOf(score, total));
  const percent = $derived((100 * score) / total);
</script>

<div class="meter" role="group" aria-label="Rank">
  <p>
    <b>{reached ?? 'Warming up'}</b>
    {#if next}<span>{points(next.pointsToGo)} to {next.name}</span>{/if}
  </p>
  <div class="track" aria-hidden="true">
    <div class="fill" style:width="{percent}%"></div>
    {#each RANKS as rank (rank.name)}
      <i class={{ reached: percent >= rank.percent }} style:left="{rank.percent}%"></i>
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
    margin: 0 6px 4px 0;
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
    margin-left: -6px;
    border-radius: 4px;
    background: var(--line);
  }

  .reached {
    background: var(--accent);
  }
</style>
