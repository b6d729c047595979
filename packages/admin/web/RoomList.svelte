<script lang="ts">
  import { isolated } from '@tumbletile/messages';
  import Button from '@tumbletile/ui/Button.svelte';
  import { t } from '../messages/index.ts';
  import type { ListedRoom, RoomPage } from '../rules/index.ts';
  import type { Admin } from './admin.svelte.ts';
  import { Latest } from './latest.svelte.ts';
  import RoomDialog from './RoomDialog.svelte';
  import Rows from './Rows.svelte';

  /** The list is read again whenever `round` changes. */
  const { admin, query, round }: { admin: Admin; query: string; round: number } = $props();

  /** Where each page after the first begins, up to the one that is shown. */
  let trail: string[] = $state([]);
  let open: ListedRoom | null = $state.raw(null);

  const page = new Latest(() => {
    void round;
    const after = trail.length > 0 ? `&after=${trail.at(-1)}` : '';
    return admin.request<RoomPage>('GET', `rooms?${query}${after}`);
  });
  const next = $derived(page.value?.next);

  function row({ code, game, phase, names }: ListedRoom): Record<'id' | 'text' | 'detail', string> {
    const detail = t('admin.room.detail', { code, game: admin.titleOf(game), phase });
    return { id: code, text: names.map(isolated).join(', ') || code, detail };
  }
</script>

<Rows things={page.value?.rooms} problem={page.problem} {row} onopen={(room) => (open = room)} />
{#if next || trail.length > 0}
  <div class="paging">
    <Button kind="quiet" unavailable={trail.length === 0} onclick={() => trail.pop()}>
      {t('admin.find.previous')}
    </Button>
    <Button
      kind="quiet"
      unavailable={!next || next === trail.at(-1)}
      onclick={() => next && trail.push(next)}
    >
      {t('admin.find.next')}
    </Button>
  </div>
{/if}
{#if open}<RoomDialog {admin} room={open} onclose={() => (open = null)} />{/if}

<style>
  .paging {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
  }
</style>
