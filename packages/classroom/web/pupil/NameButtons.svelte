<!-- The pupils who share a device. -->
<script lang="ts">
  import Button from '@tumbletile/ui/Button.svelte';
  import type { ManagedGuest } from '@tumbletile/ui/guest/managed.ts';
  import Name from '@tumbletile/ui/Name.svelte';
  import { byName } from '../../rules/index.ts';

  interface Props {
    pupils: readonly ManagedGuest[];
    onchoose: (pupil: ManagedGuest) => void;
  }

  const { pupils, onchoose }: Props = $props();
</script>

{#if pupils.length > 0}
  <div>
    {#each [...pupils].sort(byName) as pupil (pupil.id)}
      <Button kind="primary" large onclick={() => onchoose(pupil)}
        ><Name name={pupil.name} /></Button
      >
    {/each}
  </div>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(10rem, 100%), 1fr));
    gap: var(--space-3);
  }
</style>
