<!-- For the inside of an SVG, in a box from -50 to 50 each way. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import type { Figure } from './animals.ts';
  import { FACES } from './faces.ts';

  const { figure }: { figure: Figure } = $props();
</script>

<g stroke-width="2.4" stroke-linejoin="round" stroke-linecap="round">
  {#each FACES[figure] as { d, fill = 'none', line, pair }, index (index)}
    <path {d} {fill} stroke={line} />
    {#if pair}<path {d} {fill} stroke={line} transform="scale(-1 1)" />{/if}
  {/each}
</g>
