<!-- The card that invites to a game, under a word in tiles. -->
<script lang="ts">
  import RankTiles from '@tumbletile/words/web/RankTiles.svelte';
  import TileWord from '@tumbletile/words/web/TileWord.svelte';
  import type { Snippet } from 'svelte';

  const { word, lit, children }: { word: string; lit?: boolean; children: Snippet } = $props();

  /** `RankTiles` also draws the scripts whose letters cannot be parted. */
  const isPlain = $derived(!lit && /^\p{Script=Latin}+$/u.test(word));
</script>

<div class="card stack">
  <div class="tiles" aria-hidden="true">
    {#if isPlain}<TileWord {word} />{:else}<RankTiles rank={word} />{/if}
  </div>
  {@render children()}
</div>

<style>
  .card {
    --word-tile: max(3.25rem, min(6vw, 10dvh));
    --rank-tile: var(--word-tile);
    align-content: space-evenly;
    padding-block: var(--space-5);
    text-align: center;
  }

  @media (max-height: 30rem) {
    .card {
      gap: var(--space-2);
      padding-block: var(--space-3);
    }

    .tiles {
      display: none;
    }
  }
</style>
