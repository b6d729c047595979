<!-- A long word comes back to the rack in gold for a moment. It takes no tap, so play goes on. -->
<script lang="ts">
  import Tile from '../Tile.svelte';

  const { word }: { word: string } = $props();
</script>

<div aria-hidden="true" data-long-word style:--count={word.length}>
  {#each word, index (index)}
    <span style:--index={index}><Tile letter={word.charAt(index)} tone="lit" bare /></span>
  {/each}
</div>

<style>
  /* At rest it cannot be seen, so with reduced motion there is only the line above the board. */
  div {
    --tile-size: min(var(--unit) * 1.1, min(84vw, 34rem) / var(--count));
    position: absolute;
    inset: -10px 0 6px;
    z-index: 3;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 2px;
    border-radius: var(--radius-m);
    background: radial-gradient(#fff3c4, #e9b24e);
    box-shadow: 0 0 24px 6px rgb(255 190 50 / 0.7);
    visibility: hidden;
    pointer-events: none;
    animation: glow 2s;
  }

  span {
    position: relative;
    display: flex;
    animation: leap 0.7s calc(0.25s + 0.6s * var(--index) / var(--count)) both;
  }

  span::after {
    content: '✦';
    position: absolute;
    inset: 0;
    color: #e08a00;
    font-size: calc(var(--tile-size) * 0.6);
    text-align: center;
    animation: spark 0.9s both;
    animation-delay: inherit;
  }

  @keyframes glow {
    from,
    to {
      opacity: 0;
      visibility: visible;
    }

    12%,
    85% {
      opacity: 1;
    }
  }

  @keyframes leap {
    40% {
      transform: translateY(-45%) rotate(-6deg) scale(1.25);
    }
  }

  @keyframes spark {
    from,
    to {
      opacity: 0;
    }

    35% {
      opacity: 1;
    }

    to {
      translate: 0 -170%;
    }
  }
</style>
