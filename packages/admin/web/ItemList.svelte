<script lang="ts">
  import { reworded } from '@tumbletile/messages';
  import Button from '@tumbletile/ui/Button.svelte';
  import Dialog from '@tumbletile/ui/Dialog.svelte';
  import Name from '@tumbletile/ui/Name.svelte';
  import { t } from '../messages/index.ts';
  import type { Item, Kind } from '../rules/index.ts';
  import type { Admin } from './admin.svelte.ts';
  import DeleteGuest from './DeleteGuest.svelte';
  import { Latest } from './latest.svelte.ts';
  import Rows from './Rows.svelte';

  const { admin, kind, query }: { admin: Admin; kind: Kind; query: string } = $props();

  let open: Item | null = $state.raw(null);
  let deletingGuest = $state(false);

  const found = new Latest(() => {
    void admin.changes;
    return admin.request<{ items: Item[] }>('GET', `items/${kind.id}?${query}`);
  });

  function onclose(): void {
    open = null;
    deletingGuest = false;
  }

  async function remove({ id }: Item): Promise<void> {
    await admin.remove(`items/${kind.id}/${encodeURIComponent(id)}`, t('admin.item.removed'));
    onclose();
  }
</script>

<Rows
  things={found.value?.items}
  problem={found.problem}
  row={({ id, text, detail }) => ({ id, text, detail: reworded(detail).message })}
  onopen={(item) => (open = item)}
/>
{#if open && deletingGuest}
  <DeleteGuest {admin} guest={open.guest} name={open.text} {onclose} />
{:else if open}
  <Dialog title={reworded(kind.title).message} {onclose}>
    <p><strong><Name name={open.text} /></strong></p>
    {#if open.excerpt}<p class="soft"><Name name={open.excerpt} /></p>{/if}
    <p>{reworded(kind.outcome).message}</p>
    <Button kind="primary" onclick={() => open && remove(open)}
      >{reworded(kind.action).message}</Button
    >
    <Button kind="quiet" onclick={() => (deletingGuest = true)}
      >{t('admin.item.delete-guest')}</Button
    >
  </Dialog>
{/if}
