<!-- `?list=` begins with a saved list, and `?pupil=` with one pupil chosen. -->
<script lang="ts">
  import ErrorScreen from '@tumbletile/ui/ErrorScreen.svelte';
  import Fetched from '@tumbletile/ui/Fetched.svelte';
  import { request } from '@tumbletile/ui/guest/api.ts';
  import { t } from '../../messages/index.ts';
  import type { OwnLists, SavedList } from '../../rules/index.ts';
  import Heading from './Heading.svelte';
  import HomeworkFields from './HomeworkFields.svelte';
  import type { OpenClass } from './open-class.svelte.ts';

  const { open }: { open: OpenClass } = $props();

  const query = new URLSearchParams(location.search);
  const own = request<OwnLists>('GET', '/api/lists').catch(() => ({ lists: [] }));
  let chosen = $state(query.get('list') ?? '');

  const load = async (): Promise<SavedList | null> =>
    chosen ? request('GET', `/api/lists/${encodeURIComponent(chosen)}`) : null;
</script>

<Heading>
  <h1>{t('term.set')}</h1>
  <p class="soft"><bdi translate="no">{open.details.title}</bdi></p>
  {#snippet buttons()}
    {#await own then { lists }}
      {#if lists.length > 0}
        <select aria-label={t('term.form.saved')} bind:value={chosen}>
          <option value="">{t('term.form.new-list')}</option>
          {#each lists as { id, title } (id)}<option value={id} translate="no">{title}</option
            >{/each}
        </select>
      {/if}
    {/await}
  {/snippet}
</Heading>

<Fetched {load}>
  {#snippet children(saved)}
    {#key saved}<HomeworkFields {open} {saved} pupil={query.get('pupil')} />{/key}
  {/snippet}
  {#snippet missing(reason)}<ErrorScreen title={t('term.set')}>{reason}</ErrorScreen>{/snippet}
</Fetched>

<style>
  select {
    flex: 1 1 16rem;
    width: auto;
  }
</style>
