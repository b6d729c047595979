<script lang="ts">
  import type { Replay } from '@tumbletile/engine';
  import type { WordsReplay } from '../../rules/index.ts';
  import Tile from '../Tile.svelte';
  import { deckOf } from './replay-position.ts';

  const { replay }: { replay: Replay } = $props();
  const deck = $derived([...deckOf(replay as WordsReplay)]);
</script>

<figure class="stack">
  <figcaption>
    The deck, in the order of drawing.
    {replay.deal.kind === 'random'
      ? 'It was shuffled from the full set of 98 tiles before the first move.'
      : 'It was chosen, not shuffled, and sealed before the first move.'}
  </figcaption>
  <div role="img" aria-label={deck.join(' ')}>
    {#each deck as letter, index (index)}<Tile {letter} />{/each}
  </div>
</figure>

<style>
  div {
    --tile-size: 32px;
    display: flex;
    flex-wrap: wrap;
    gap: 7px 3px;
  }
</style>
