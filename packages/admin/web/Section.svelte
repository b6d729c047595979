<script lang="ts">
  import type { Snippet } from 'svelte';

  const { title, children }: { title: string; children: Snippet } = $props();

  const id = $props.id();
</script>

<section class="card stack" aria-labelledby={id}>
  <h2 {id}>{title}</h2>
  {@render children()}
</section>
