<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import Button from '@tumbletile/ui/Button.svelte';
  import Loading from '@tumbletile/ui/Loading.svelte';
  import Page from '@tumbletile/ui/Page.svelte';
  import { witnessOfReplay } from '@tumbletile/ui/room/fairness-record.ts';
  import Trouble from '@tumbletile/ui/Trouble.svelte';
  import { memoryOf } from './check.ts';
  import { loadReplay } from './load.ts';
  import Viewer from './Viewer.svelte';

  const { id }: { id: string } = $props();

  const witness = $derived(witnessOfReplay(id));
  let attempt = $state(0);
</script>

<Page title="Replay" wide>
  {#snippet actions()}
    {#if witness}
      <Button kind="quiet" href="r/{witness.code}" aria-label="Back to the room"
        ><ArrowLeft size={20} />Back</Button
      >
    {/if}
  {/snippet}
  {#key attempt}
    {#await loadReplay(id)}
      <Loading instead="content" />
    {:then loaded}
      <Viewer {...loaded} memory={memoryOf(witness)} />
    {:catch error}
      <Trouble
        title="This replay cannot be shown"
        retry={error.code === 'unavailable' ? () => attempt++ : undefined}
      >
        {error.message}
      </Trouble>
    {/await}
  {/key}
</Page>
