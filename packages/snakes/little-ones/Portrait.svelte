<script lang="ts">
  import { tokenOf } from '@tumbletile/ui/token.ts';
  import type { Figure } from './animals.ts';
  import Face from './Face.svelte';

  /** It fills the width that it is given. With a seat, it is on a disc of that seat's colour. */
  const { figure, seat, crowned }: { figure: Figure; seat?: number; crowned?: boolean } = $props();
</script>

<svg viewBox="-60 -60 120 120" aria-hidden="true">
  {#if seat !== undefined}<circle r="56" style:stroke={tokenOf(seat).colour} />{/if}
  <g transform="scale({seat === undefined ? 1.12 : 0.94})"><Face {figure} /></g>
  {#if crowned}<path
      class="crown"
      d="M-21 -44l-6 -28 16 12 11 -19 11 19 16 -12 -6 28q-21 5 -42 0Z"
    />{/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    overflow: visible;
    forced-color-adjust: none;
  }

  circle {
    fill: #fffaf0;
    stroke-width: 7;
  }

  .crown {
    fill: #ffcf3f;
    stroke: #a8690b;
    stroke-width: 3;
    stroke-linejoin: round;
  }
</style>
