<script lang="ts">
  import Loading from '../ui/Loading.svelte';
  import Page from '../ui/Page.svelte';
  import Trouble from '../ui/Trouble.svelte';
  import { loadReplay } from './load.ts';
  import Viewer from './Viewer.svelte';

  const { id }: { id: string } = $props();

  let attempt = $state(0);
</script>

<Page title="Replay" wide>
  {#key attempt}
    {#await loadReplay(id)}
      <Loading instead="content" />
    {:then loaded}
      <Viewer {...loaded} />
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
