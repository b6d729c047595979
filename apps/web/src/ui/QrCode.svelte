<script lang="ts">
  import Deferred from './Deferred.svelte';

  let { text, label }: { text: string; label: string } = $props();

  const encoder = import('./qr.ts');
</script>

<div>
  <Deferred part={encoder} quiet>
    {#snippet children({ qrOutline })}
      {@const { size, path } = qrOutline(text)}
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
