<!-- Tiles in rows, as large as lets them all fit the box. -->
<script lang="ts">
  import { t } from '../../messages/index.ts';
  import Tile from '../Tile.svelte';
  import { fit, PITCH, SMALLEST_VALUED_TILE } from './fit.ts';
  import { spell, type Piece } from './layout.ts';

  interface Props {
    pieces: Piece[];
    place: 'next' | 'behind';
    largest: number;
    ontap?: () => void;
  }

  const { pieces, place, largest, ontap }: Props = $props();

  let width = $state(0);
  let height = $state(0);
  const { size, overflows } = $derived(fit(pieces.length, width, height, largest));
</script>

<div class="spread" dir="ltr" bind:clientWidth={width} bind:clientHeight={height}>
  {#if pieces.length > 0}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (What scrolls must be reached by keyboard.) -->
    <div
      class={['rows', { overflows }]}
      role="img"
      aria-label={t(`words.board.tiles.${place}`, { tiles: spell(pieces) })}
      onpointerup={ontap}
      tabindex={overflows ? 0 : undefined}
      style:--tile-size="{size}px"
      style:gap="{size * (PITCH.down - 1)}px {size * (PITCH.across - 1)}px"
    >
      {#each pieces as { number, letter } (number)}
        <Tile {number} {letter} bare={size < SMALLEST_VALUED_TILE} />
      {/each}
    </div>
  {/if}
</div>

<style>
  .spread {
    position: relative;
    flex: 1;
    align-self: stretch;
    min-width: 0;
  }

  .rows {
    position: absolute;
    inset: 0;
    display: flex;
    flex-wrap: wrap;
    align-content: center;
  }

  .overflows {
    align-content: start;
    padding-bottom: var(--space-3);
    overflow-y: auto;
    mask-image: linear-gradient(to top, transparent, black 14px);
    scrollbar-width: thin;
  }

  .overflows:focus-visible {
    mask-image: none;
  }
</style>
