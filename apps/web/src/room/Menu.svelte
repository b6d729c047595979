<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Link from '@lucide/svelte/icons/link';
  import LogOut from '@lucide/svelte/icons/log-out';
  import Tv from '@lucide/svelte/icons/tv';
  import { isOnDevice } from '@tumbletile/ui/app/on-device.ts';
  import { publicLink } from '@tumbletile/ui/app/server.svelte.ts';
  import Button from '@tumbletile/ui/Button.svelte';
  import Deferred from '@tumbletile/ui/Deferred.svelte';
  import PreferenceToggles from '@tumbletile/ui/device/PreferenceToggles.svelte';
  import { copy } from '@tumbletile/ui/device/share.ts';
  import Dialog from '@tumbletile/ui/Dialog.svelte';
  import { myName, rememberName } from '@tumbletile/ui/guest/name.ts';
  import NameForm from '@tumbletile/ui/guest/NameForm.svelte';
  import { isolated } from '@tumbletile/ui/room/seating.ts';
  import { useSession } from '@tumbletile/ui/room/session.svelte.ts';
  import { accepted, toast } from '@tumbletile/ui/toast.svelte.ts';
  import Toggle from '@tumbletile/ui/Toggle.svelte';
  import { loadGame, traitsOf } from '../games/registry.ts';
  import Rulebook from '../games/Rulebook.svelte';
  import HouseRules from '../lobby/HouseRules.svelte';
  import { t } from '../messages/index.ts';
  import LeaveDialog from './LeaveDialog.svelte';
  import LeisurelyToggle from './LeisurelyToggle.svelte';
  import SeatList from './SeatList.svelte';
  import StartClock from './StartClock.svelte';

  let { watching, onclose }: { watching: boolean; onclose: () => void } = $props();
  const session = useSession();

  const { deal, game, options, phase, settings, you } = $derived(session.room);
  const screens = $derived(loadGame(game));
  const traits = $derived(traitsOf(deal));
  const onDevice = isOnDevice(session.code);
  let reading = $state(false);
  let leaving = $state(false);

  async function introduce(name: string): Promise<void> {
    if (!(await accepted(session.send({ type: 'introduce', name })))) return;
    rememberName(name);
    session.watcher = { name, hadSeat: true };
    onclose();
    toast(
      session.presence.hostAway
        ? t('web.menu.host-away')
        : t('web.menu.host-sees', { name: isolated(name) }),
    );
  }
</script>

<Dialog title={t('web.menu.title', { code: session.code })} {onclose}>
  {#if watching}
    <p>{t('web.menu.had-seat')}</p>
    <NameForm initial={myName()} action={t('web.menu.tell-host')} onsubmit={introduce} />
    <hr />
  {/if}
  {#if phase !== 'lobby' && !settings.supervised}
    <SeatList />
    <StartClock onstarted={onclose} />
    <HouseRules {game} {options} />
    <hr />
  {/if}
  <PreferenceToggles />
  {#if you.seats.length > 0}
    <Deferred part={screens} quiet>
      {#snippet children({ DeviceSettings })}<DeviceSettings />{/snippet}
    </Deferred>
  {/if}
  {#if you.host && !settings.public && !traits.personal && !onDevice}
    <Toggle
      label={t('web.menu.lock')}
      detail={t('web.menu.lock-detail')}
      checked={settings.locked}
      onchange={(locked) => accepted(session.send({ type: 'settings', locked }))}
    />
    {#if !settings.supervised}
      <Toggle
        label={t('web.menu.chat')}
        checked={settings.chat}
        onchange={(chat) => accepted(session.send({ type: 'settings', chat }))}
      />
      {#if phase !== 'lobby' && !deal}<LeisurelyToggle />{/if}
    {/if}
  {/if}
  <hr />
  {#if onDevice}<p class="soft">{t('web.offline.room')}</p>{/if}
  <div class="links">
    {#if !onDevice}<Button
        onclick={() => copy(publicLink(traits.sharedPage ?? `r/${session.code}`))}
        ><Link size={18} />{t('web.menu.copy-link')}</Button
      >{/if}
    {#if !traits.personal && !onDevice}<Button href="r/{session.code}/tv" target="_blank"
        ><Tv size={18} />{t('web.menu.tv')}</Button
      >{/if}
    <Button onclick={() => (reading = true)}><BookOpen size={18} />{t('web.lobby.rules')}</Button>
    {#if you.seats.length > 0}
      <Button onclick={() => (leaving = true)}><LogOut size={18} />{t('web.menu.leave')}</Button>
    {/if}
  </div>
</Dialog>

<!-- Going to the page of rules would take the player from the table. -->
{#if reading}
  <Dialog title={t('web.menu.how-to-play')} onclose={() => (reading = false)}>
    <Rulebook {game} />
  </Dialog>
{/if}

{#if leaving}
  <LeaveDialog onclose={() => (leaving = false)} />
{/if}

<style>
  hr {
    width: 100%;
    margin: 0;
    border: 0;
    border-top: 1px solid var(--line);
  }

  .links {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 8.25rem), 1fr));
    gap: var(--space-3);
  }
</style>
