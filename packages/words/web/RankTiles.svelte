<!-- The rank reached, tumbling in as tiles. -->
<script lang="ts">
  import TileWord from './TileWord.svelte';

  const { rank }: { rank: string } = $props();
</script>

<p><TileWord word={rank.toUpperCase()} tone="lit" /></p>

<style>
  p {
    --word-tile: var(--rank-tile, min(56px, 10dvh));
    padding-top: var(--space-2);
    text-align: center;
  }

  p :global(.tile) {
    transform-origin: center;
    animation: tumble 0.6s cubic-bezier(0.3, 1.5, 0.5, 1) backwards;
  }

  p :global(.tile:nth-child(3n + 2)) {
    animation-delay: 0.08s;
  }

  p :global(.tile:nth-child(3n)) {
    animation-delay: 0.16s;
  }

  @keyframes tumble {
    from {
      transform: translateY(-1.5em) rotate(-50deg) scale(0);
    }
  }
</style>
