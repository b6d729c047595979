<script lang="ts">
  import Fetched from '@tumbletile/ui/Fetched.svelte';
  import { request } from '@tumbletile/ui/guest/api.ts';
  import Page from '@tumbletile/ui/Page.svelte';
  import ErrorScreen from '@tumbletile/ui/ErrorScreen.svelte';
  import { t } from '../../messages/index.ts';
  import type { SavedList } from '../../rules/index.ts';
  import ListEditor from './ListEditor.svelte';

  const { id }: { id?: string } = $props();

  const load = async (): Promise<SavedList | null> =>
    id ? request('GET', `/api/lists/${encodeURIComponent(id)}`) : null;
</script>

<Page title={t('class.list.title')} wide>
  <Fetched failure={t('class.list.not-arrived')} {load}>
    {#snippet children(saved)}<ListEditor {saved} />{/snippet}
    {#snippet missing(reason)}<ErrorScreen title={t('class.list.no-such')}>{reason}</ErrorScreen
      >{/snippet}
  </Fetched>
</Page>
