<script lang="ts">
  import Crown from '@lucide/svelte/icons/crown';
  import Pencil from '@lucide/svelte/icons/pencil';
  import X from '@lucide/svelte/icons/x';
  import type { Command, SeatView } from '@tumbletile/protocol';
  import Button from '@tumbletile/ui/Button.svelte';
  import Dialog from '@tumbletile/ui/Dialog.svelte';
  import { rememberName } from '@tumbletile/ui/guest/name.ts';
  import NameForm from '@tumbletile/ui/guest/NameForm.svelte';
  import Name from '@tumbletile/ui/Name.svelte';
  import PlayerToken from '@tumbletile/ui/PlayerToken.svelte';
  import Question from '@tumbletile/ui/Question.svelte';
  import { isolated } from '@tumbletile/ui/room/seating.ts';
  import { useSession } from '@tumbletile/ui/room/session.svelte.ts';
  import { accepted } from '@tumbletile/ui/toast.svelte.ts';
  import { absentPlayers } from './absence.ts';
  import { marksOf } from './seat-marks.ts';
  import AbsentSeatActions from './AbsentSeatActions.svelte';
  import { t } from '../messages/index.ts';

  let { seat, player: occupant }: { seat: number; player: SeatView } = $props();
  const session = useSession();

  const { player, name, bot, left, standIn } = $derived(occupant);
  const { phase, settings, you } = $derived(session.room);
  const own = $derived(you.seats.includes(seat));
  const away = $derived(absentPlayers(session.room, session.presence).includes(occupant));
  const isBot = $derived(bot !== null && !standIn);
  /** Where a seat cannot drop out of a match, a bot would only go on playing it. */
  const playsOn = $derived(phase === 'playing' && !settings.forfeits);
  const removable = $derived(
    own
      ? phase === 'lobby' && you.seats.length > 1
      : you.host && !left && (isBot ? !playsOn : !settings.public || away),
  );
  const couldHost = $derived(you.host && !own && !bot && !left && !away && !settings.public);
  const canPutOut = $derived(!isBot && !settings.public);
  let asking: 'rename' | 'remove' | 'pass-host' | null = $state(null);

  const send = (command: Command): Promise<boolean> => accepted(session.send(command));
  const remove = (): Promise<boolean> => send({ type: own ? 'leave' : 'remove', player });
  const close = (): void => void (asking = null);

  async function rename(name: string): Promise<void> {
    if (!(await send({ type: 'rename', player, name }))) return;
    if (seat === you.seats[0]) rememberName(name);
    close();
  }
</script>

<li>
  <div class="row">
    <span class={['token', { faded: away || left }]}><PlayerToken {seat} size={32} /></span>
    <span class="who">
      <b><Name {name} /></b>
      <small class="soft">{marksOf(seat, session.room, session.presence).join(' · ')}</small>
    </span>
    {#if own && phase === 'lobby'}
      <Button
        kind="quiet"
        icon
        aria-label={t('web.seat.rename', { name })}
        onclick={() => (asking = 'rename')}><Pencil size={18} /></Button
      >
    {/if}
    {#if couldHost}
      <Button
        kind="quiet"
        icon
        aria-label={t('web.seat.host-name', { name })}
        onclick={() => (asking = 'pass-host')}><Crown size={18} /></Button
      >
    {/if}
    {#if removable}
      <Button
        kind="quiet"
        icon
        aria-label={t('web.seat.remove-name', { name })}
        onclick={() => (phase === 'lobby' && (own || isBot) ? remove() : (asking = 'remove'))}
        ><X size={20} /></Button
      >
    {/if}
  </div>
  {#if away && you.host}<AbsentSeatActions {occupant} />{/if}

  {#if asking === 'rename'}
    <Dialog title={t('web.seat.rename-title')} onclose={close}>
      <NameForm
        initial={name}
        label={t('web.lobby.name')}
        action={t('web.seat.save')}
        autofocus
        onsubmit={rename}
      />
    </Dialog>
  {:else if asking === 'pass-host'}
    <Question
      title={t('web.seat.host-title', { name: isolated(name) })}
      answers={{ [t('web.seat.host')]: () => send({ type: 'pass-host', player }) }}
      onclose={close}
    >
      {t('web.seat.host-detail')}
    </Question>
  {:else if asking === 'remove'}
    <Question
      title={t('web.seat.remove-title', { name: isolated(name) })}
      answers={{
        [t('web.seat.remove')]: remove,
        ...(canPutOut && {
          [t('web.seat.remove-and-put-out')]: () => send({ type: 'put-out', player }),
        }),
      }}
      onclose={close}
    >
      {t(playsOn ? 'web.seat.remove-detail-bot' : 'web.seat.remove-detail')}
      {#if canPutOut}{t('web.seat.remove-stays')}{/if}
    </Question>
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
    margin-inline-end: var(--space-3);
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

  @keyframes land {
    from {
      scale: 0.3;
    }

    70% {
      scale: 1.15;
    }
  }
</style>
