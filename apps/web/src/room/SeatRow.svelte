<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import X from '@lucide/svelte/icons/x';
  import type { Command, SeatView } from '@tumbletile/protocol';
  import Button from '@tumbletile/ui/Button.svelte';
  import Confirm from '@tumbletile/ui/Confirm.svelte';
  import Dialog from '@tumbletile/ui/Dialog.svelte';
  import { rememberName } from '@tumbletile/ui/guest/name.ts';
  import NameForm from '@tumbletile/ui/guest/NameForm.svelte';
  import Name from '@tumbletile/ui/Name.svelte';
  import PlayerToken from '@tumbletile/ui/PlayerToken.svelte';
  import { isolated } from '@tumbletile/ui/room/seating.ts';
  import { useSession } from '@tumbletile/ui/room/session.svelte.ts';
  import { accepted } from '@tumbletile/ui/toast.svelte.ts';
  import { marksOf } from './seat-marks.ts';

  let { seat, player: sitter }: { seat: number; player: SeatView } = $props();
  const session = useSession();

  const { player, name, bot, left, standIn, wins } = $derived(sitter);
  const { phase, settings, you } = $derived(session.room);
  const own = $derived(you.seats.includes(seat));
  const away = $derived(!left && (standIn || session.presence.away.includes(seat)));
  const marks = $derived(marksOf(seat, session.room, session.presence));
  const removable = $derived(
    own
      ? phase === 'lobby' && you.seats.length > 1
      : you.host && !left && (!settings.public || away || !!bot),
  );
  let asking: 'rename' | 'remove' | null = $state(null);

  const send = (command: Command): Promise<boolean> => accepted(session.send(command));
  const remove = (): Promise<boolean> => send({ type: own ? 'leave' : 'remove', player });

  async function rename(name: string): Promise<void> {
    if (!(await send({ type: 'rename', player, name }))) return;
    if (seat === you.seats[0]) rememberName(name);
    asking = null;
  }
</script>

<li>
  <div class="row">
    <span class={['token', { faded: away || left }]}><PlayerToken {seat} size={32} /></span>
    <span class="who">
      <b><Name {name} /></b>
      <small class="soft"
        >{[...marks, ...(wins > 0 ? [`${wins} ${wins > 1 ? 'wins' : 'win'}`] : [])].join(
          ' · ',
        )}</small
      >
    </span>
    {#if own && phase === 'lobby'}
      <Button kind="quiet" icon aria-label="Rename {name}" onclick={() => (asking = 'rename')}
        ><Pencil size={18} /></Button
      >
    {/if}
    {#if removable}
      <Button
        kind="quiet"
        icon
        aria-label="Remove {name}"
        onclick={() => (phase === 'lobby' && (own || bot) ? remove() : (asking = 'remove'))}
        ><X size={20} /></Button
      >
    {/if}
  </div>
  {#if away && you.host}
    <div class="remedies">
      {#if phase !== 'lobby' && !bot}
        <Button onclick={() => send({ type: 'hand-to-bot', player })}>Hand to a bot</Button>
      {/if}
      {#each session.presence.watchers.filter((watcher) => watcher.name) as watcher (watcher.id)}
        <Button onclick={() => send({ type: 'give-seat', player, watcher: watcher.id })}>
          <span>Give seat to <Name name={watcher.name ?? ''} /></span>
        </Button>
      {/each}
    </div>
  {/if}

  {#if asking === 'rename'}
    <Dialog title="Change name" onclose={() => (asking = null)}>
      <NameForm initial={name} label="Name" action="Save" autofocus onsubmit={rename} />
    </Dialog>
  {:else if asking === 'remove'}
    <Confirm
      title="Remove {isolated(name)}?"
      action="Remove"
      onconfirm={remove}
      onclose={() => (asking = null)}
    >
      They lose their seat for good. Lock the room as well to keep them from taking another.
    </Confirm>
  {/if}
</li>

<style>
  .row {
    display: flex;
    align-items: center;
    min-height: var(--target);
  }

  .token {
    display: flex;
    margin-right: var(--space-3);
    animation: land 0.3s ease-out;
  }

  .faded {
    opacity: 0.4;
  }

  .who {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    column-gap: var(--space-2);
    align-items: baseline;
    min-width: 0;
    line-height: 1.2;
  }

  b {
    font-size: 1.0625rem;
    font-weight: 800;
  }

  small {
    font-size: var(--text-s);
  }

  .remedies:has(:global(button)) {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    margin: 0 0 var(--space-2) 44px;
  }

  @keyframes land {
    from {
      scale: 0.3;
    }

    70% {
      scale: 1.15;
    }
  }
</style>
