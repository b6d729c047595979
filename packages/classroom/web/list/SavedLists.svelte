<!-- The lists that this browser has saved. -->
<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import { router } from '@tumbletile/ui/app/router.svelte.ts';
  import Button from '@tumbletile/ui/Button.svelte';
  import { remember } from '@tumbletile/ui/device/storage.ts';
  import { request } from '@tumbletile/ui/guest/api.ts';
  import { knownGuest } from '@tumbletile/ui/guest/identity.ts';
  import Question from '@tumbletile/ui/Question.svelte';
  import Sentence from '@tumbletile/ui/Sentence.svelte';
  import { toast, toastError } from '@tumbletile/ui/toast.svelte.ts';
  import { t } from '../../messages/index.ts';
  import type { OwnLists, SavedList } from '../../rules/index.ts';
  import { draftKey } from './draft.svelte.ts';

  const { current }: { current: SavedList | null } = $props();

  let lists: OwnLists['lists'] = $state.raw([]);
  let deleting: OwnLists['lists'][number] | null = $state.raw(null);

  $effect(() => {
    if (current || knownGuest())
      request<OwnLists>('GET', '/api/lists').then((own) => (lists = own.lists), toastError);
  });

  async function remove(id: string): Promise<void> {
    await request('DELETE', `/api/lists/${id}`);
    lists = lists.filter((list) => list.id !== id);
    remember(draftKey(id), null);
    toast(t('class.list.deleted'));
    if (id === current?.id) router.go('class', { replace: true });
  }
</script>

{#if lists.length > 0 || current}
  <section class="stack">
    <h2>{t('class.list.yours')}</h2>
    <ul>
      {#each lists as list (list.id)}
        <li class={{ current: list.id === current?.id }}>
          <a href="class/{list.id}" aria-current={list.id === current?.id ? 'page' : undefined}>
            <b><bdi translate="no">{list.title}</bdi></b>
            <span class="soft">{t('class.list.count', { count: list.count })}</span>
          </a>
          <Button
            kind="quiet"
            icon
            aria-label={t('class.list.delete-named', { title: list.title })}
            onclick={() => (deleting = list)}
          >
            <Trash size={20} />
          </Button>
        </li>
      {/each}
      {#if current}<li><a href="class"><b>{t('class.list.new')}</b></a></li>{/if}
    </ul>
  </section>
{/if}

{#if deleting}
  <Question
    title={t('class.list.delete-ask')}
    answers={{ [t('class.list.delete')]: () => deleting && remove(deleting.id).catch(toastError) }}
    onclose={() => (deleting = null)}
  >
    <Sentence parts={t.parts('class.list.delete-detail', { title: deleting.title })}>
      {#snippet name(text: string)}<b><bdi translate="no">{text}</bdi></b>{/snippet}
    </Sentence>
  </Question>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(15rem, 100%), 1fr));
    gap: var(--space-2);
    padding: 0;
  }

  li {
    display: flex;
    align-items: center;
    padding-inline-end: var(--space-1);
    border: 1px solid var(--line);
    border-radius: var(--radius-m);
  }

  .current {
    border-color: var(--line-strong);
    background: var(--paper-raised);
  }

  a {
    display: grid;
    flex: 1;
    align-content: center;
    min-height: 60px;
    padding: var(--space-2) var(--space-3);
    color: inherit;
    text-decoration: none;
    overflow-wrap: anywhere;
  }
</style>
