<script lang="ts">
  import type { TokenOnBoard } from '../web/board/layout.ts';
  import type { Figure } from './animals.ts';
  import Face from './Face.svelte';

  const {
    figure,
    seat,
    x,
    y,
    size,
    lift = 0,
    flying,
  }: TokenOnBoard & { figure: Figure } = $props();
</script>

<g class={{ resting: !flying }} style:transform="translate({x}px, {y}px) scale({size / 100})">
  <circle cx="3" cy="9" r={54 - lift * 10} fill="#2a1808" opacity="0.35" />
  <g transform="translate(0 {-lift * 50}) scale({1 + lift * 0.18})">
    <circle r="51" fill="#fffaf0" stroke-width="8" style:stroke="var(--piece-{seat})" />
    <g transform="scale(0.94)"><Face {figure} /></g>
  </g>
</g>

<style>
  .resting {
    transition: transform 0.16s ease-out;
  }
</style>
