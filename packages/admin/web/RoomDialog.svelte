<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash';
  import Button from '@tumbletile/ui/Button.svelte';
  import Dialog from '@tumbletile/ui/Dialog.svelte';
  import Name from '@tumbletile/ui/Name.svelte';
  import { t } from '../messages/index.ts';
  import type { ListedRoom } from '../rules/index.ts';
  import type { Admin } from './admin.svelte.ts';
  import DeleteGuest from './DeleteGuest.svelte';
  import { moment } from './format.ts';

  const { admin, room, onclose }: { admin: Admin; room: ListedRoom; onclose: () => void } =
    $props();

  let deleting: { guest: string; name: string } | null = $state.raw(null);

  async function close(): Promise<void> {
    await admin.remove(`rooms/${room.code}`, t('admin.room.closed'));
    onclose();
  }
</script>

{#if deleting}
  <DeleteGuest {admin} {...deleting} {onclose} />
{:else}
  <Dialog title={t('admin.room.title', { code: room.code })} {onclose}>
    <p class="soft">{t('admin.room.changed', { when: moment(room.changedAt) })}</p>
    <ul>
      {#each room.players as { name, guest, present } (name)}
        <li>
          <strong><Name {name} /></strong>
          <span class="soft"
            >{t(`admin.player.${guest ? (present ? 'here' : 'away') : 'bot'}`)}</span
          >
          {#if guest}
            <Button
              kind="quiet"
              icon
              aria-label={t('admin.guest.delete-named', { name })}
              onclick={() => (deleting = { guest, name })}
            >
              <Trash size={20} />
            </Button>
          {/if}
        </li>
      {/each}
    </ul>
    <p>{t('admin.room.outcome')}</p>
    <Button kind="primary" onclick={close}>{t('admin.room.close')}</Button>
  </Dialog>
{/if}

<style>
  ul {
    padding: 0;
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto minmax(var(--target), auto);
    gap: var(--space-2);
    align-items: center;
    min-height: var(--target);
    border-bottom: 1px solid var(--line);
  }
</style>
