<!-- A wrong spelling above the right one, letter by letter. Shape marks a difference, and colour too. -->
<script lang="ts">
  import Tile from '@tumbletile/words/web/Tile.svelte';
  import { tileName } from '@tumbletile/words/rules';
  import { t } from '../../messages/index.ts';
  import { compareSpelling, type Column } from '../../rules/homework/index.ts';
  import { letterByLetter } from './letter-names.ts';

  const { spelling, word }: { spelling: string; word: string } = $props();

  const columns = $derived(compareSpelling(spelling, word));

  const cellsOf = (side: keyof Column): { letter?: string; differs: boolean }[] =>
    columns.map((column) => ({ letter: column[side], differs: column.given !== column.wanted }));

  function inWords({ given, wanted }: Column): string {
    if (given === wanted) return '';
    if (!given) return t('homework.compare.missing', { wanted: tileName(wanted ?? '') });
    if (!wanted) return t('homework.compare.extra', { given: tileName(given) });
    return t('homework.compare.other', { given: tileName(given), wanted: tileName(wanted) });
  }
</script>

{#snippet row(side: keyof Column, text: string)}
  <div class="row {side}" dir="ltr" translate="no" role="img" aria-label={letterByLetter(text)}>
    {#each cellsOf(side) as { letter, differs }, index (index)}
      <span class={{ differs, gap: !letter }}>
        {#if letter}
          <Tile {letter} bare tone={side === 'given' ? 'plain' : differs ? 'lit' : 'good'} />
        {/if}
      </span>
    {/each}
  </div>
{/snippet}

<div class="comparison" style:--count={columns.length}>
  <p class="soft">{t('homework.compare.yours')}</p>
  {@render row('given', spelling)}
  <p class="soft">{t('homework.compare.right')}</p>
  {@render row('wanted', word)}
  <p class="visually-hidden">{columns.map(inWords).filter(Boolean).join(' ')}</p>
</div>

<style>
  .comparison {
    position: relative;
    container-type: inline-size;
    font-size: var(--text-m);
  }

  .row {
    --tile-width: min(52px, 100cqw / var(--count) - 3px);
    --tile-size: min(52px, var(--tile-width) * 1.4);
    display: flex;
    gap: 3px;
    justify-content: center;
    margin-block: var(--space-1) var(--space-2);
  }

  span {
    display: grid;
    width: var(--tile-width);
    padding-bottom: 8px;
    border-bottom: 4px solid transparent;
  }

  .differs:not(.gap) {
    border-color: var(--accent);
  }

  .given .differs :global(.tile) {
    --face: #f6c9bd;
    --edge: #c9705a;
  }

  .given .gap::before {
    content: '';
    height: var(--tile-size);
    border: 2px dashed var(--accent);
    border-radius: var(--radius-s);
  }
</style>
