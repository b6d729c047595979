<!-- The card that invites to a game, under a word in tiles. -->
<script lang="ts">
  import TileWord from '@tumbletile/words/web/TileWord.svelte';
  import type { Snippet } from 'svelte';

  const { word, lit, children }: { word: string; lit?: boolean; children: Snippet } = $props();
</script>

<div class="card stack">
  <div class="tiles" aria-hidden="true"><TileWord {word} tone={lit ? 'lit' : 'plain'} /></div>
  {@render children()}
</div>

<style>
  .card {
    --word-tile: max(3.25rem, min(6vw, 10dvh));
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
