<!-- The face-down pile, which is the button that draws, and the tiles that lie face up beside it. -->
<script lang="ts">
  import Tile from '../Tile.svelte';
  import type { Controls } from './controls.ts';
  import Key from './Key.svelte';
  import type { Piece } from './layout.ts';
  import Spread from './Spread.svelte';

  interface Props {
    count: number;
    upcoming: Piece[];
    /** How many tiles the rules turn face up. */
    preview: number;
    unit: number;
    controls: Controls;
  }

  const { count, upcoming, preview, unit, controls }: Props = $props();
  const left = $derived(count === 1 ? '1 tile left' : `${count} tiles left`);
  const crowded = $derived(preview > 6);
</script>

<div
  class={['deck', { crowded }]}
  role="group"
  aria-label="Deck"
  style:--tile-size="{unit * (crowded ? 0.62 : 0.86)}px"
>
  <button
    class={{ cued: controls.cue === 'draw', alone: preview === 0 }}
    aria-label="Draw, {left}"
    aria-keyshortcuts="Space"
    aria-disabled={!controls.allows('draw')}
    onclick={() => controls.act('draw')}
  >
    <span class="pile" data-deck>
      {#each { length: Math.min(count, 3) }, depth (depth)}
        <span class="layer" style:--depth={depth}><Tile letter="" tone="back" /></span>
      {/each}
    </span>
    <span class="label"><b>Draw <Key name="Space" /></b> <small>{left}</small></span>
  </button>
  {#if preview > 0}
    <div class="next">
      {#if upcoming.length > 0}<span class="caption" aria-hidden="true">Next</span>{/if}
      <Spread pieces={upcoming} label="Next" largest={unit * 0.72} />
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

  button {
    display: flex;
    align-items: center;
    align-self: start;
    gap: var(--space-3);
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius-m);
    background: var(--paper-raised);
    box-shadow: 0 3px 0 var(--line);
    color: inherit;
    font: inherit;
    text-align: start;
    cursor: pointer;
  }

  .alone {
    flex: 1;
    justify-content: center;
    align-self: stretch;
  }

  .crowded button {
    flex-direction: column;
    justify-content: center;
    align-self: stretch;
    gap: 0;
    padding: var(--space-1) var(--space-2);
    text-align: center;
  }

  button:active:not([aria-disabled='true']) {
    translate: 0 2px;
    box-shadow: 0 1px 0 var(--line);
  }

  button[aria-disabled='true'] {
    background: none;
    box-shadow: none;
    color: var(--ink-soft);
    cursor: default;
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

  @media (orientation: landscape) and (max-height: 32rem) {
    .deck:not(.crowded) {
      flex-flow: column nowrap;
      gap: var(--space-2);
    }

    .deck:not(.crowded) button {
      align-self: stretch;
    }

    .deck:not(.crowded) .next {
      flex-direction: row;
      align-items: center;
      gap: var(--space-2);
      min-height: 2rem;
    }
  }
</style>
