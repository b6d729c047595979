<!-- The rank reached, tumbling in as tiles. -->
<script lang="ts">
  import TileWord from './TileWord.svelte';

  const { rank }: { rank: string } = $props();
  /** Hindi and Arabic join their letters, so there the whole word is one tile. */
  const hasSeparateLetters = $derived(/^\p{Script=Latin}+$/u.test(rank));
</script>

<p>
  {#if hasSeparateLetters}<TileWord word={rank.toUpperCase()} tone="lit" />
  {:else}<b class="tile" role="img" aria-label={rank.toUpperCase()}>{rank}</b>{/if}
</p>

<style>
  p {
    --word-tile: var(--rank-tile, min(56px, 10dvh));
    padding-top: var(--space-2);
    text-align: center;
  }

  b {
    display: inline-block;
    margin-bottom: 0.13em;
    padding: 0.15em 0.5em;
    border-radius: 0.28em;
    background: #ffd978;
    box-shadow: 0 0.13em 0 #cf9626;
    color: var(--on-ivory);
    font: 600 calc(var(--word-tile) * 0.55) / 1.4 var(--font-display);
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
