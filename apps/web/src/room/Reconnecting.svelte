<script lang="ts">
  import type { Status } from '@tumbletile/client';
  import { announce } from '@tumbletile/ui/announcer.svelte.ts';
  import { untrack } from 'svelte';

  let { status }: { status: Status } = $props();

  /** A link that mends itself within this time is not worth a word. */
  const GRACE_MS = 400;

  let shown = $state(false);

  $effect(() => {
    if (status !== 'reconnecting') {
      if (untrack(() => shown)) announce('Connected again.');
      shown = false;
      return;
    }
    const timer = setTimeout(() => {
      shown = true;
      announce('The connection was lost. Trying again.');
    }, GRACE_MS);
    return () => clearTimeout(timer);
  });
</script>

{#if shown}<p class="reconnecting">Reconnecting…</p>{/if}

<style>
  p {
    position: fixed;
    inset: 6px 0 auto;
    z-index: 10;
    display: flex;
    gap: var(--space-2);
    align-items: center;
    width: fit-content;
    margin: auto;
    padding: 6px var(--space-4);
    border: 1px solid var(--tile-edge);
    border-radius: 999px;
    background: var(--tile);
    box-shadow: var(--shadow);
    color: var(--on-tile);
    font-weight: 700;
    pointer-events: none;
  }

  p::before {
    width: 14px;
    height: 14px;
    border: 2.5px solid;
    border-right-color: transparent;
    border-radius: 50%;
    content: '';
    animation: spin 1s linear infinite;
  }

  @keyframes spin {
    to {
      rotate: 1turn;
    }
  }
</style>
