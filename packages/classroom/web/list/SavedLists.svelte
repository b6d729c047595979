<!-- The lists that this browser has saved. -->
<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import { router } from '@tumbletile/ui/app/router.svelte.ts';
  import Button from '@tumbletile/ui/Button.svelte';
  import { remember } from '@tumbletile/ui/device/storage.ts';
  import { request } from '@tumbletile/ui/guest/api.ts';
  import { knownGuest } from '@tumbletile/ui/guest/identity.ts';
  import Question from '@tumbletile/ui/Question.svelte';
  import { toast, toastError } from '@tumbletile/ui/toast.svelte.ts';
  import type { OwnLists, SavedList } from '../../rules/index.ts';
  import { count } from '../count.ts';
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
    toast('List deleted.');
    if (id === current?.id) router.go('class', { replace: true });
  }
</script>

{#if lists.length > 0 || current}
  <section class="stack">
    <h2>Your lists</h2>
    <ul>
      {#each lists as list (list.id)}
        <li class={{ current: list.id === current?.id }}>
          <a href="class/{list.id}" aria-current={list.id === current?.id ? 'page' : undefined}>
            <b><bdi>{list.title}</bdi></b>
            <span class="soft">{count(list.count, 'word')}</span>
          </a>
          <Button
            kind="quiet"
            icon
            aria-label="Delete {list.title}"
            onclick={() => (deleting = list)}
          >
            <Trash size={20} />
          </Button>
        </li>
      {/each}
      {#if current}<li><a href="class"><b>Start a new list</b></a></li>{/if}
    </ul>
  </section>
{/if}

{#if deleting}
  <Question
    title="Delete this list?"
    answers={{ 'Delete the list': () => deleting && remove(deleting.id).catch(toastError) }}
    onclose={() => (deleting = null)}
  >
    The link to <b><bdi>{deleting.title}</bdi></b> will stop working, for your colleagues too.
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
    padding-right: var(--space-1);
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
