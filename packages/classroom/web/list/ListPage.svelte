<script lang="ts">
  import Fetched from '@tumbletile/ui/Fetched.svelte';
  import { request } from '@tumbletile/ui/guest/api.ts';
  import Page from '@tumbletile/ui/Page.svelte';
  import ErrorScreen from '@tumbletile/ui/ErrorScreen.svelte';
  import type { SavedList } from '../../rules/index.ts';
  import ListEditor from './ListEditor.svelte';

  const { id }: { id?: string } = $props();

  const load = async (): Promise<SavedList | null> =>
    id ? request('GET', `/api/lists/${encodeURIComponent(id)}`) : null;
</script>

<Page title="A class list" wide>
  <Fetched noun="list" {load}>
    {#snippet children(saved)}<ListEditor {saved} />{/snippet}
    {#snippet missing(reason)}<ErrorScreen title="No such list">{reason}</ErrorScreen>{/snippet}
  </Fetched>
</Page>
