<script lang="ts">
  import Loading from '@tumbletile/ui/Loading.svelte';
  import Page from '@tumbletile/ui/Page.svelte';
  import { recordOfReplay } from '@tumbletile/ui/room/fairness-record.ts';
  import ErrorScreen from '@tumbletile/ui/ErrorScreen.svelte';
  import { t } from '../messages/index.ts';
  import BackToRoom from './BackToRoom.svelte';
  import { observedFrom } from './check.ts';
  import { loadReplay } from './load.ts';
  import ReplayViewer from './ReplayViewer.svelte';

  const { id }: { id: string } = $props();

  const record = $derived(recordOfReplay(id));
  let attempt = $state(0);
</script>

<Page title={t('web.replay.tab')} wide>
  {#snippet actions()}
    {#if record}
      <BackToRoom code={record.code} />
    {/if}
  {/snippet}
  {#key attempt}
    {#await loadReplay(id)}
      <Loading instead="content" />
    {:then loaded}
      <ReplayViewer {...loaded} observed={observedFrom(record)} />
    {:catch error}
      <ErrorScreen
        title={t('web.replay.failed')}
        retry={error.code === 'unavailable' ? () => attempt++ : undefined}
      >
        {error.message}
      </ErrorScreen>
    {/await}
  {/key}
</Page>
