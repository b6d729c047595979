<!-- A page's or a card's heading, with its buttons beside it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children, buttons }: { children: Snippet; buttons: Snippet } = $props();
</script>

<div>
  <hgroup>{@render children()}</hgroup>
  {@render buttons()}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3) var(--space-2);
    align-items: center;
  }

  hgroup {
    flex: 99 1 16rem;
    min-width: 0;
  }

  div > :global(.button) {
    flex-grow: 1;
  }
</style>
