<script lang="ts">
  import type { Snippet } from 'svelte';
  import GameArt from '../games/GameArt.svelte';
  import { titleOf } from '../games/registry.ts';

  let { game, blurb, children }: { game: string; blurb?: string; children: Snippet } = $props();

  const id = $props.id();
</script>

<section class="card" aria-labelledby={id}>
  <div class="art"><GameArt {game} /></div>
  <div class="body">
    <div class="words">
      <h2 {id}>{titleOf(game)}</h2>
      {#if blurb}<p class="soft">{blurb}</p>{/if}
    </div>
    {@render children()}
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    padding: 0;
    overflow: hidden;
  }

  .art {
    position: relative;
    aspect-ratio: 400 / 140;
  }

  .body {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3) var(--space-2);
    align-content: space-between;
    padding: var(--space-3) var(--space-4) 19px;
  }

  .words {
    width: 100%;
  }

  h2 {
    font-size: 1.5rem;
  }

  .body > :global(.button:not(.primary, .icon)) {
    flex: 1 1 4.5rem;
    flex-direction: column;
    gap: 2px;
    padding: 6px 2px;
    font-size: var(--text-s);
  }

  .body > :global(.primary) {
    flex: 1 1 calc(100% - 64px);
  }

  @media (min-width: 720px) and (min-height: 600px) {
    .art {
      aspect-ratio: 400 / 164;
    }
  }

  @media (min-width: 720px) and (max-height: 420px) {
    .art {
      aspect-ratio: 400 / 122;
    }
  }

  @media (max-width: 350px) {
    .body {
      column-gap: 6px;
      padding-inline: var(--space-3);
    }

    .body > :global(.button:not(.primary, .icon)) {
      flex-basis: auto;
    }
  }
</style>
