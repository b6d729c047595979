<script lang="ts">
  import type { SavedList } from '@tumbletile/words';
  import { request } from '../guest/api.ts';
  import Fetched from '../ui/Fetched.svelte';
  import Page from '../ui/Page.svelte';
  import Trouble from '../ui/Trouble.svelte';
  import Editor from './list/Editor.svelte';

  const { id }: { id?: string } = $props();

  const load = async (): Promise<SavedList | null> =>
    id ? request('GET', `/api/lists/${encodeURIComponent(id)}`) : null;
</script>

<Page title="A class list" wide>
  <Fetched noun="list" {load}>
    {#snippet children(saved)}<Editor {saved} />{/snippet}
    {#snippet missing(reason)}<Trouble title="No such list">{reason}</Trouble>{/snippet}
  </Fetched>
</Page>
