<script lang="ts">
  import type { Snippet } from 'svelte';
  import GameArt from '../games/GameArt.svelte';

  /** One card in the middle of the screen, under the game's picture. */
  let { game, title, children }: { game: string; title: string; children: Snippet } = $props();
</script>

<section class="card">
  <div class="art"><GameArt {game} /></div>
  <div class="stack body">
    <h1>{title}</h1>
    {@render children()}
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-self: start;
    width: min(100%, 100vw - 24px, 26rem);
    margin: max(4px, 50dvh - 21rem) auto var(--space-4);
    padding: 0;
    overflow: hidden;
  }

  .art {
    position: relative;
    height: clamp(110px, 22dvh, 12rem);
  }

  .body {
    padding: var(--space-4);
  }

  @media (min-width: 640px) and (max-height: 500px) {
    section {
      grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
      width: min(100%, 100vw - 24px, 48rem);
    }

    /* A taller picture would lose its sides, and the word its ends. */
    .art {
      align-self: center;
      height: auto;
      aspect-ratio: 7 / 4;
      margin-inline-start: var(--space-4);
      overflow: hidden;
      border-radius: var(--radius-m);
    }
  }
</style>
