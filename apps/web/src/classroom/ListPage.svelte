<script lang="ts">
  import { ApiError } from '@tumbletile/client';
  import type { SavedList } from '@tumbletile/words';
  import { request } from '../guest/api.ts';
  import Loading from '../ui/Loading.svelte';
  import Page from '../ui/Page.svelte';
  import Trouble from '../ui/Trouble.svelte';
  import Editor from './list/Editor.svelte';

  const { id }: { id?: string } = $props();

  const load = async (): Promise<SavedList | null> =>
    id ? request('GET', `/api/lists/${encodeURIComponent(id)}`) : null;

  const isGone = (error: unknown): boolean =>
    error instanceof ApiError && error.code === 'not-found';

  let loading = $state(load());
</script>

<Page title="A class list" wide>
  {#await loading}
    <Loading instead="content" />
  {:then saved}
    <Editor {saved} />
  {:catch error}
    <Trouble
      title={isGone(error) ? 'No such list' : 'The list did not load'}
      retry={isGone(error) ? undefined : () => (loading = load())}
    >
      {error.message}
    </Trouble>
  {/await}
</Page>
