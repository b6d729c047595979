<script lang="ts">
  import Loading from '@tumbletile/ui/Loading.svelte';
  import { onMount } from 'svelte';
  import Doorway from '../room/Doorway.svelte';
  import Tv from './Tv.svelte';
  import { stayAwake } from './wake-lock.ts';

  let { code }: { code: string } = $props();

  onMount(stayAwake);
</script>

<Doorway typed={code} screen>
  {#snippet children({ session })}
    {#if session}<Tv {session} />{:else}<Loading instead="page" label="Finding the room…" />{/if}
  {/snippet}
</Doorway>
