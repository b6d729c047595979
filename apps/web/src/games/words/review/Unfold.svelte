<!-- A button that shows and hides what is under it. -->
<script lang="ts">
  import Chevron from '@lucide/svelte/icons/chevron-down';
  import type { Snippet } from 'svelte';
  import Button from '../../../ui/Button.svelte';

  const { label, children }: { label: string; children: Snippet } = $props();
  let open = $state(false);
</script>

<Button wide aria-expanded={open} onclick={() => (open = !open)}>
  {label}<span class={{ open }}><Chevron size={18} /></span>
</Button>
{#if open}{@render children()}{/if}

<style>
  span {
    display: flex;
    transition: rotate 0.15s;
  }

  .open {
    rotate: 180deg;
  }
</style>
