<!-- A word spelt in tiles, which shrink below `--word-tile`, in width first, until it fits on one line. -->
<script lang="ts">
  import Tile from './Tile.svelte';

  const { word, tone = 'plain' }: { word: string; tone?: 'plain' | 'lit' | 'good' } = $props();
</script>

<span
  class="word"
  dir="ltr"
  translate="no"
  role="img"
  aria-label={word}
  style:--count={word.length}
>
  <span class="tiles">
    {#each word, index (index)}<Tile letter={word.charAt(index)} {tone} bare />{/each}
  </span>
</span>

<style>
  .word {
    display: inline-block;
    width: calc(var(--count) * var(--word-tile, 28px));
    max-width: 100%;
    container-type: inline-size;
    vertical-align: middle;
  }

  .tiles {
    --tile-width: calc(100cqw / var(--count) - 2px);
    --tile-size: min(var(--word-tile, 28px) - 2px, var(--tile-width) * 1.4);
    display: flex;
    gap: 2px;
    padding-bottom: 3px;
  }
</style>
