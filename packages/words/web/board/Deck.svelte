<!-- The face-down pile, which is the button that draws, and the tiles that lie face up beside it. -->
<script lang="ts">
  import { t } from '../../messages/index.ts';
  import Tile from '../Tile.svelte';
  import type { Controls } from './controls.ts';
  import Key from './Key.svelte';
  import type { Piece } from './layout.ts';
  import MoveButton from './MoveButton.svelte';
  import TileRows from './TileRows.svelte';

  interface Props {
    count: number;
    upcoming: Piece[];
    /** How many tiles the rules turn face up. */
    preview: number;
    unit: number;
    controls: Controls;
  }

  const { count, upcoming, preview, unit, controls }: Props = $props();
  const crowded = $derived(preview > 6);
</script>

<div
  class={['deck', { crowded }]}
  role="group"
  aria-label={t('words.board.deck')}
  style:--tile-size="{unit * (crowded ? 0.62 : 0.86)}px"
>
  <div class={['draw', { alone: preview === 0 }]}>
    <MoveButton action="draw" {controls} aria-label={t('words.board.draw-label', { count })}
      ><span class="face">
        <span class="pile" data-deck>
          {#each { length: Math.min(count, 3) }, depth (depth)}
            <span class="layer" style:--depth={depth}><Tile letter="" tone="back" /></span>
          {/each}
        </span>
        <span class="label" dir="auto"
          ><b>{t('words.board.draw')} <Key name={t('words.key.space')} /></b>
          <small>{t('words.board.tiles-left', { count })}</small></span
        >
      </span></MoveButton
    >
  </div>
  {#if preview > 0}
    <div class="next">
      {#if upcoming.length > 0}<span class="caption" aria-hidden="true"
          >{t('words.board.next')}</span
        >{/if}
      <TileRows
        pieces={upcoming}
        place="next"
        largest={unit * 0.72}
        ontap={() => controls.explain(t('words.board.in-this-order'))}
      />
    </div>
  {/if}
</div>

<style>
  .deck {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3);
    min-width: 0;
  }

  .draw {
    display: grid;
  }

  .alone {
    flex: 1;
  }

  .face {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    padding: var(--space-1) var(--space-3);
    text-align: start;
  }

  .crowded .face {
    flex-direction: column;
    gap: 0;
    padding: 0 var(--space-2);
    text-align: center;
  }

  .pile {
    position: relative;
    flex: none;
    box-sizing: border-box;
    width: var(--tile-size);
    height: var(--tile-size);
    margin: 6px 0 4px;
    border: 2px dashed var(--line);
    border-radius: 18%;
  }

  .layer {
    position: absolute;
    display: flex;
    top: calc(-2px - var(--depth) * 3px);
    left: -2px;
    rotate: calc(var(--depth) * var(--depth) * 4deg - var(--depth) * 9deg);
  }

  .label {
    display: grid;
    min-width: 4.4em;
    line-height: 1.15;
  }

  b {
    font: 600 var(--text-l) / 1.15 var(--font-display);
  }

  small,
  .caption {
    color: var(--ink-soft);
    font-size: calc(var(--text-s) - 1px);
    font-weight: 700;
    font-variant-numeric: tabular-nums;
  }

  .next {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 4rem;
    min-height: 3.25rem;
    line-height: 1.2;
  }

  /* In a whole deck of them, it has to be plain which one a draw will bring. */
  .crowded .next :global(.tile:first-child) {
    outline: 2px solid var(--accent);
    outline-offset: -1px;
  }

  @media (orientation: landscape) and (max-height: 32rem) {
    .deck:not(.crowded) {
      flex-flow: column nowrap;
      gap: var(--space-2);
    }

    .deck:not(.crowded) .next {
      flex-direction: row;
      align-items: center;
      gap: var(--space-2);
      min-height: 2rem;
    }
  }
</style>
