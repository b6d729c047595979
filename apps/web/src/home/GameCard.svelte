<script lang="ts">
  import type { WebGame } from '@tumbletile/ui/feature.ts';
  import type { Snippet } from 'svelte';
  import GameArt from '../games/GameArt.svelte';

  let { game, compact, children }: { game: WebGame; compact: boolean; children: Snippet } =
    $props();

  const id = $props.id();
</script>

<section class={['card', { compact }]} aria-labelledby={id}>
  <div class="art"><GameArt game={game.id} /></div>
  <div class="text">
    <h2 {id}>{game.title}</h2>
    <p class="soft">{game.blurb}</p>
  </div>
  <div class="buttons">{@render children()}</div>
</section>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-3);
    align-content: space-between;
    align-items: center;
    padding: 10px 10px 13px;
  }

  .art {
    position: relative;
    width: clamp(92px, 20dvh - 36px, 132px);
    aspect-ratio: 7 / 4;
    overflow: hidden;
    border-radius: var(--radius-m);
  }

  .text {
    flex: 1 1 9rem;
    min-width: 0;
  }

  p {
    font-size: var(--text-s);
    line-height: 1.25;
    text-wrap: balance;
  }

  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    width: 100%;
  }

  .buttons > :global(.button) {
    min-height: clamp(48px, 7.5dvh, 3.5rem);
    padding-inline: var(--space-3);
  }

  .buttons > :global(.primary) {
    flex: 1 1 8rem;
  }

  /* Where there is room, the picture takes what the rest of the page leaves. */
  @media (min-height: 800px) {
    section:not(.compact) .art {
      width: 100%;
      height: 13dvh;
      aspect-ratio: auto;
    }
  }

  @media (min-width: 720px) and (min-height: 600px) {
    section {
      padding: var(--space-3) var(--space-3) var(--space-4);
      --rest: 28rem;
    }

    .compact {
      --rest: 36rem;
    }

    section.card > div.art {
      width: 100%;
      height: clamp(8rem, 100dvh - var(--rest), 23vw);
      aspect-ratio: auto;
    }

    h2 {
      font-size: 1.5rem;
    }

    p {
      font-size: var(--text-m);
    }
  }
</style>
