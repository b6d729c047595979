<script lang="ts">
  import Loading from '@tumbletile/ui/Loading.svelte';
  import { onMount } from 'svelte';
  import { t } from '../messages/index.ts';
  import ConnectionGate from '../room/ConnectionGate.svelte';
  import TvRoom from './TvRoom.svelte';
  import { stayAwake } from './wake-lock.ts';

  let { code }: { code: string } = $props();

  onMount(stayAwake);
</script>

<ConnectionGate typed={code} screen>
  {#snippet children({ session })}
    {#if session}{#key session}<TvRoom {session} />{/key}{:else}<Loading
        instead="page"
        label={t('web.tv.finding')}
      />{/if}
  {/snippet}
</ConnectionGate>
