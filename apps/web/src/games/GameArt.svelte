<script lang="ts">
  import { gameOf } from './registry.ts';

  /** It covers the nearest positioned box, whatever its shape. */
  let { game }: { game: string } = $props();

  const Art = $derived(gameOf(game)?.Art);
</script>

<svg viewBox="0 0 400 200" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
  <Art />
</svg>

<style>
  svg {
    position: absolute;
    direction: ltr;
    inset: 0;
    width: 100%;
    height: 100%;
    font-family: var(--font-display);
    font-weight: 600;
    stroke-linecap: round;
    stroke-linejoin: round;
    user-select: none;
    forced-color-adjust: none;
  }

  @media (prefers-color-scheme: dark) {
    svg {
      filter: brightness(0.88);
    }
  }
</style>
