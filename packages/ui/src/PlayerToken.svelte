<script lang="ts">
  import { tokenOf } from './token.ts';

  /** `size` is in pixels, or any CSS length. */
  let { seat, size = '1.5em' }: { seat: number; size?: number | string } = $props();

  const { path, colour } = $derived(tokenOf(seat));
  const length = $derived(typeof size === 'number' ? `${size}px` : size);
</script>

<svg
  viewBox="-12 -12 24 25"
  aria-hidden="true"
  style:width={length}
  style:height={length}
  style:fill={colour}
>
  <path d={path} class="edge" transform="translate(0 1.5)" />
  <path d={path} />
  <path d={path} class="groove" transform="scale(0.55)" />
</svg>

<style>
  svg {
    flex: none;
    overflow: visible;
    vertical-align: middle;
  }

  .edge {
    filter: brightness(0.65);
  }

  .groove {
    fill: rgb(255 255 255 / 0.3);
  }
</style>
