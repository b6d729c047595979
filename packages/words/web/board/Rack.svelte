<!-- The word on its wooden rack, with room at each end for a slot. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../messages/index.ts';
  import type { End } from '../../rules/index.ts';
  import Tile from '../Tile.svelte';
  import Caption from './Caption.svelte';
  import { fitWord, PITCH, SMALLEST_VALUED_TILE } from './fit.ts';
  import { spell, type Piece } from './layout.ts';

  interface Props {
    pieces: Piece[];
    scores: boolean;
    largest: number;
    slot?: Snippet<[End]>;
  }

  const { pieces, scores, largest, slot }: Props = $props();
  const SLOT_WIDTH = 46;
  /** How much of a slot may lie under a long word. */
  const TUCK = 20;
  const RIM = 6;

  let width = $state(0);
  const slots = $derived(slot ? 2 * Math.max(SLOT_WIDTH, Math.min(largest, width / 8)) : 2 * RIM);
  const height = $derived(largest * 1.45);
  const spare = $derived(slot ? slots - 2 * (SLOT_WIDTH - TUCK) : 0);
  const tiles = $derived(fitWord(pieces.length, { width: width - slots, spare, height }, largest));
  const rows = $derived(Math.ceil(pieces.length / tiles.columns));
</script>

<div
  class="rack"
  role="group"
  dir="ltr"
  aria-label={t('words.board.word')}
  data-rapid
  bind:clientWidth={width}
  style:--tile-size="{tiles.size}px"
  style:--tuck="{tiles.tucked && pieces.length > 0 ? TUCK : 0}px"
  style:min-height="{height + 2 * RIM}px"
>
  <Caption text={t('words.board.word')} />
  {#if pieces.length > 0}
    {@render slot?.('start')}
    <div
      class="word"
      role="img"
      translate="no"
      aria-label={spell(pieces)}
      style:--columns={Math.ceil(pieces.length / rows)}
      style:--tile-width="{tiles.width}px"
      style:gap="{tiles.size * (PITCH.down - 1)}px {tiles.width * (PITCH.across - 1)}px"
    >
      {#each pieces as { number, letter } (number)}
        <Tile
          {number}
          {letter}
          tone={scores ? 'good' : 'plain'}
          bare={tiles.width < SMALLEST_VALUED_TILE}
        />
      {/each}
    </div>
  {/if}
  {@render slot?.('end')}
</div>

<style>
  .rack {
    position: relative;
    display: flex;
    justify-content: center;
    box-sizing: border-box;
    min-width: 0;
    margin-bottom: 6px;
    border-radius: var(--radius-m);
    background:
      linear-gradient(rgb(50 25 5 / 0.34), rgb(50 25 5 / 0.12) 45%, rgb(50 25 5 / 0.18)),
      repeating-linear-gradient(
        178deg,
        transparent 0 7px,
        rgb(60 30 5 / 0.06) 7px 9px,
        transparent 9px 13px
      ),
      var(--wood);
    box-shadow:
      inset 0 -2px 0 rgb(255 230 190 / 0.3),
      0 6px 0 var(--wood-edge),
      0 10px 14px rgb(40 22 6 / 0.22);
    contain: inline-size;
  }

  .word {
    display: grid;
    grid-template-columns: repeat(var(--columns), auto);
    align-content: center;
    padding: 4px 0 8px;
    pointer-events: none;
  }

  @media (forced-colors: active) {
    .rack {
      border: 1px solid;
    }
  }
</style>
