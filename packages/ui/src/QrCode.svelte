<script lang="ts">
  import Deferred from './Deferred.svelte';
  import type { Outline } from './qr.ts';

  let { text, label }: { text: string; label: string } = $props();

  const draw = async (text: string): Promise<Outline> => (await import('./qr.ts')).qrOutline(text);
  const outline = $derived(draw(text));
</script>

<div>
  <Deferred part={outline} quiet>
    {#snippet children({ size, path })}
      <svg viewBox="0 0 {size} {size}" role="img" aria-label={label} shape-rendering="crispEdges">
        <path d={path} />
      </svg>
    {/snippet}
  </Deferred>
</div>

<style>
  /* Cameras want dark on light, whatever the theme. */
  div {
    width: 100%;
    aspect-ratio: 1;
    overflow: hidden;
    border-radius: var(--radius-s);
    background: #fffaf0;
    forced-color-adjust: none;
  }

  svg {
    display: block;
    fill: #33261c;
  }
</style>
