<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import type { Snippet } from 'svelte';

  let { label, children }: { label: string; children: Snippet } = $props();

  let open = $state(false);
</script>

<details bind:open>
  <summary>{label}<ChevronDown size={20} /></summary>
  {#if open}<div class="stack">{@render children()}</div>{/if}
</details>

<style>
  summary {
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-height: var(--target);
    border-radius: var(--radius-s);
    font-weight: 700;
  }

  summary::-webkit-details-marker {
    display: none;
  }

  [open] summary > :global(svg) {
    rotate: 180deg;
  }
</style>
