<script lang="ts">
  import { tokenOf } from '@tumbletile/ui/token.ts';
  import type { TokenOnBoard } from './layout.ts';

  const { seat, x, y, size, lift = 0, flying, next }: TokenOnBoard = $props();

  const { path } = $derived(tokenOf(seat));
</script>

<g
  class={{ resting: !flying }}
  style:transform="translate({x}px, {y}px) scale({size / 22})"
  style:color="var(--piece-{seat})"
>
  {#if next}<circle r="15.5" class="halo" />{/if}
  <path
    d={path}
    transform="translate(1 3.2) scale({1.1 - lift * 0.2})"
    fill="#2a1808"
    opacity="0.35"
  />
  <g transform="translate(0 {-lift * 11}) scale({1 + lift * 0.18})">
    <path d={path} transform="translate(0 1.6)" class="rim" />
    <path d={path} class="rim" />
    <path d={path} transform="translate(0 1.6)" class="side" />
    <path d={path} fill="currentColor" />
    <path d={path} transform="scale(0.55)" fill="#fff" opacity="0.32" />
  </g>
</g>

<style>
  .resting {
    transition: transform 0.16s ease-out;
  }

  .rim {
    stroke: #fffaf0;
    stroke-width: 2.8;
    stroke-linejoin: round;
  }

  .side {
    fill: color-mix(in srgb, currentColor, #000 38%);
  }

  .halo {
    fill: currentColor;
    fill-opacity: 0.18;
    stroke: currentColor;
    stroke-width: 1;
    animation: swell 0.5s ease-out;
  }

  @keyframes swell {
    from {
      scale: 2;
      opacity: 0;
    }
  }
</style>
