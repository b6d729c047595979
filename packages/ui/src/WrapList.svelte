<!-- A list whose items sit side by side and wrap. `--wrap-align` and `--wrap-flow` arrange it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { label, gap, children }: { label: string; gap: string; children: Snippet } = $props();
</script>

<ul aria-label={label} style:gap>{@render children()}</ul>

<style>
  ul {
    display: flex;
    flex-flow: var(--wrap-flow, row wrap);
    justify-content: var(--wrap-align, start);
    padding: 0;
    list-style: none;
  }

  ul > :global(li) {
    display: flex;
    align-items: center;
    max-width: 100%;
  }
</style>
