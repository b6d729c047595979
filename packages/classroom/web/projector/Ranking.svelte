<!-- The leaders only: no one is shown to be last. -->
<script lang="ts">
  import Name from '@tumbletile/ui/Name.svelte';
  import PlayerToken from '@tumbletile/ui/PlayerToken.svelte';
  import { points } from '@tumbletile/words/rules';
  import type { Racer } from '@tumbletile/words/web/race/racers.ts';
  import { t } from '../../messages/index.ts';

  const { racers }: { racers: readonly Racer[] } = $props();

  const PLACES = 10;

  const placeOf = (score: number): number =>
    1 + racers.filter((other) => other.score > score).length;
  const leaders = $derived(
    racers
      .filter(({ score }) => score > 0 && placeOf(score) <= PLACES)
      .sort((a, b) => b.score - a.score),
  );
</script>

{#if leaders.length === 0}<p class="soft">{t('class.board.no-score')}</p>{/if}
<ol aria-label={t('class.board.ranking')} class={{ many: leaders.length > 18 }}>
  {#each leaders as { seat, name, score } (seat)}
    <li>
      <span class="place soft">{placeOf(score)}</span>
      <PlayerToken {seat} size="1.3em" />
      <span class="name"><Name {name} clip /></span>
      <b role="img" aria-label={points(score)}>{score}</b>
    </li>
  {/each}
</ol>

<style>
  p {
    text-align: center;
  }

  ol {
    padding: 0;
    columns: 14em;
    column-gap: 2em;
  }

  .many {
    columns: 11em;
    font-size: max(1rem, 0.7em);
  }

  li {
    display: flex;
    gap: 0.5em;
    align-items: center;
    padding: 0.25em 0;
    border-bottom: 1px solid var(--line);
    font-weight: 700;
    break-inside: avoid;
  }

  .place {
    min-width: 1.2em;
    text-align: end;
  }

  .name {
    display: flex;
    flex: 1;
    min-width: 0;
  }
</style>
