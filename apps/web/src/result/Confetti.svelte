<script lang="ts">
  import { preferences } from '@tumbletile/ui/device/preferences.svelte.ts';
  import PlayerToken from '@tumbletile/ui/PlayerToken.svelte';

  const PIECES = 28;
  /** Steps of the golden ratio spread evenly without looking regular. */
  const scatter = (index: number): number => (index * 0.618) % 1;
</script>

{#if !preferences.reducedMotion}
  <div aria-hidden="true">
    {#each { length: PIECES }, index (index)}
      <span style:left="{(index / PIECES) * 100}%" style:--scatter={scatter(index)}>
        <PlayerToken seat={(index * 7) % 16} size={10 + (index % 3) * 4} />
      </span>
    {/each}
  </div>
{/if}

<style>
  div {
    position: absolute;
    inset: 0;
    z-index: 1;
    overflow: hidden;
    border-radius: inherit;
    pointer-events: none;
  }

  span {
    position: absolute;
    top: -30px;
    animation: fall calc(1.5s + var(--scatter) * 0.8s) calc(var(--scatter) * 0.6s) ease-in;
  }

  @keyframes fall {
    70% {
      opacity: 1;
    }

    to {
      opacity: 0;
      rotate: calc(var(--scatter) * 900deg - 450deg);
      translate: calc(var(--scatter) * 60px - 30px) 22em;
    }
  }
</style>
