<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import { type Strength } from '@tumbletile/protocol';
  import Button from '@tumbletile/ui/Button.svelte';
  import Dialog from '@tumbletile/ui/Dialog.svelte';
  import { friendlyName, myName } from '@tumbletile/ui/guest/name.ts';
  import NameForm from '@tumbletile/ui/guest/NameForm.svelte';
  import { whyNoSeat } from '@tumbletile/ui/room/seating.ts';
  import { useSession } from '@tumbletile/ui/room/session.svelte.ts';
  import { accepted } from '@tumbletile/ui/toast.svelte.ts';
  import { gameOf } from '../games/registry.ts';
  import { takeSeat } from '../room/seat-commands.ts';
  import { STRENGTH_CHOICES } from './strengths.ts';
  import { botNames } from './bot-names.ts';
  import { t } from '../messages/index.ts';

  const session = useSession();

  const { game, settings, you } = $derived(session.room);
  const seated = $derived(you.seats.length > 0);
  const full = $derived(whyNoSeat(session.room) !== null);
  let adding: 'bot' | 'player' | null = $state(null);

  function addBot(strength?: Strength): Promise<boolean> {
    adding = null;
    return accepted(session.send({ type: 'add-bot', strength, name: botNames(session.room)[0] }));
  }

  async function sit(name: string): Promise<void> {
    if (await takeSeat(session, name)) adding = null;
  }
</script>

{#if you.host || !seated || settings.sharedDevice}
  <div>
    {#if you.host}
      <Button
        unavailable={full}
        onclick={() => (gameOf(game)?.botStrengths ? (adding = 'bot') : addBot())}
        ><Bot size={20} />{t('web.lobby.add-bot')}</Button
      >
    {/if}
    {#if !seated || settings.sharedDevice}
      <Button unavailable={full} onclick={() => (adding = 'player')}
        ><UserPlus size={20} />{t(seated ? 'web.lobby.add-player' : 'web.lobby.take-seat')}</Button
      >
    {/if}
  </div>
{/if}

{#if adding === 'bot'}
  <Dialog title={t('web.lobby.bot-strength')} onclose={() => (adding = null)}>
    {#each STRENGTH_CHOICES as { value, label } (value)}
      <Button large onclick={() => addBot(value)}>{label}</Button>
    {/each}
  </Dialog>
{:else if adding === 'player'}
  <Dialog
    title={t(seated ? 'web.lobby.another-player' : 'web.lobby.take-seat')}
    onclose={() => (adding = null)}
  >
    <NameForm
      initial={seated ? friendlyName() : myName()}
      label={t('web.lobby.name')}
      action={t('web.lobby.sit')}
      autofocus
      onsubmit={sit}
    />
  </Dialog>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3) var(--space-2);
  }

  div > :global(.button) {
    flex: 1 1 auto;
    padding-inline: var(--space-3);
    font-size: var(--text-m);
  }
</style>
