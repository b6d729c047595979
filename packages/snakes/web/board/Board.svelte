<script lang="ts">
  import OrderScene from '../order/OrderScene.svelte';
  import { describeStandings } from '../play/whereabouts.ts';
  import type { Stage } from '../stage/stage.svelte.ts';
  import Artwork from './Artwork.svelte';
  import { boardSize, FRAME, standingsOn, TOKEN_SIZE } from './layout.ts';
  import Piece from './Piece.svelte';

  const { stage, names }: { stage: Stage; names: readonly string[] } = $props();

  const rules = $derived(stage.state.rules);
  const { width, height } = $derived(boardSize(rules));
  const standings = $derived(standingsOn(stage.state.squares));
  const ordering = $derived(stage.throws.at(-1)?.type !== 'move');
</script>

<div class="board" style:aspect-ratio="{width} / {height}">
  <div
    class="top"
    role="img"
    aria-label="The board. {describeStandings(stage.state, names).join(' ')}"
  >
    <Artwork {rules} />
    <svg class="pieces" viewBox="{-FRAME} {-FRAME} {width} {height}" aria-hidden="true">
      {#each standings as standing, seat (seat)}
        {#if stage.flight?.seat !== seat}
          <Piece
            {seat}
            {...standing}
            next={seat === stage.state.turn && !ordering && stage.state.winner === null}
          />
        {/if}
      {/each}
      {#if stage.flight}<Piece {...stage.flight} size={TOKEN_SIZE} flying />{/if}
    </svg>
  </div>
  {#if ordering}<OrderScene {stage} {names} />{/if}
</div>

<style>
  .board {
    position: relative;
    width: 100%;
    container-type: inline-size;
  }

  .top {
    position: absolute;
    inset: 0;
    border-radius: 2.5cqw;
    box-shadow:
      0 0.8cqw 0 color-mix(in srgb, var(--wood-edge), #000 30%),
      0 1.6cqw 3cqw rgb(40 24 8 / 0.28);
  }

  /* A layer of their own, so that a hop does not paint the whole board again. */
  .pieces {
    /* The squares are pale in both themes, so the tokens keep their deep colours. */
    --piece-0: #cf3b3b;
    --piece-1: #2469c4;
    --piece-2: #22804a;
    --piece-3: #8a48c0;
    position: absolute;
    inset: 0;
    overflow: visible;
    will-change: transform;
    forced-color-adjust: none;
  }
</style>
