<script lang="ts">
  import { isOnDevice } from '@tumbletile/ui/app/on-device.ts';
  import Button from '@tumbletile/ui/Button.svelte';
  import LazyPart from '@tumbletile/ui/LazyPart.svelte';
  import Invite from '@tumbletile/ui/room/Invite.svelte';
  import { useSession } from '@tumbletile/ui/room/session.svelte.ts';
  import Sentence from '@tumbletile/ui/Sentence.svelte';
  import { accepted } from '@tumbletile/ui/toast.svelte.ts';
  import { titleOf } from '../games/registry.ts';
  import { t } from '../messages/index.ts';
  import LeisurelyToggle from '../room/LeisurelyToggle.svelte';
  import SeatList from '../room/SeatList.svelte';
  import AddSeat from './AddSeat.svelte';
  import HouseRules from './HouseRules.svelte';

  const session = useSession();

  const { game, hostSeats, options, seats, settings, you } = $derived(session.room);
  const missing = $derived(settings.minSeats - seats.length);
  const host = $derived(seats[hostSeats[0] ?? -1]);
  let choosing = $state(false);
</script>

<div class="lobby">
  <h1>{titleOf(game)}</h1>
  <div class="invite">
    {#if isOnDevice(session.code)}<p class="card">{t('web.offline.room')}</p>{:else}<Invite
        code={session.code}
        locked={settings.locked}
      />{/if}
  </div>
  <section class="card stack" aria-label={t('web.lobby.table')}>
    <SeatList vacancies />
    <AddSeat />
    <LeisurelyToggle />
  </section>
  <section class="card stack" aria-label={t('web.lobby.rules')}>
    <HouseRules {game} {options} summary />
    {#if you.host}<Button onclick={() => (choosing = true)}>{t('web.lobby.change')}</Button>{/if}
  </section>
  <div class="start">
    {#if missing > 0}
      <p>{t('web.lobby.missing', { count: missing })}</p>
    {:else if you.host}
      <Button kind="primary" large wide onclick={() => accepted(session.send({ type: 'start' }))}
        >{t('web.lobby.start')}</Button
      >
    {:else if host}
      <p><Sentence parts={t.parts('web.lobby.waiting-for', { name: host.name })} /></p>
    {:else}
      <p>{t('web.lobby.waiting-for-host')}</p>
    {/if}
  </div>
</div>

{#if choosing && you.host}<LazyPart
    load={() => import('./GameDialog.svelte')}
    props={{ onclose: () => (choosing = false) }}
    quiet
  />{/if}

<style>
  .lobby {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    align-content: start;
    width: min(100%, 30rem);
    margin: 0 auto;
    padding: 0 var(--space-3);
  }

  h1 {
    text-align: center;
  }

  .start {
    position: sticky;
    bottom: 0;
    margin: 0 calc(-1 * var(--space-3));
    padding: var(--space-3) var(--space-3) var(--space-4);
    background: linear-gradient(transparent, var(--paper) var(--space-3));
  }

  /* What takes the focus must not end up behind the bar. */
  .lobby :global(.button) {
    scroll-margin-bottom: 96px;
  }

  p {
    align-content: center;
    min-height: 56px;
    padding: var(--space-1) var(--space-3);
    border: 2px dashed var(--line-strong);
    border-radius: var(--radius-m);
    background: var(--paper);
    font: 500 1.0625rem / 1.2 var(--font-display);
    text-align: center;
  }

  @media (min-width: 760px) {
    .lobby {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      gap: var(--space-4) var(--space-5);
      width: min(100%, 56rem);
      margin-top: max(0px, 50dvh - 24rem);
    }

    h1 {
      grid-column: 1 / -1;
      font-size: clamp(var(--text-xl), 5dvh, var(--text-xxl));
    }

    .invite {
      grid-row: span 3;
    }

    .start {
      margin: calc(-1 * var(--space-3)) 0 0;
      padding-inline: 0;
    }
  }

  @media (min-width: 760px) and (min-height: 600px) {
    .invite {
      display: grid;
      margin-bottom: var(--space-4);
    }
  }
</style>
