<!-- The guest's recovery key and devices, for Settings. -->
<script lang="ts">
  import { locale } from '@tumbletile/messages';
  import type { Devices } from '@tumbletile/protocol';
  import { router } from '@tumbletile/ui/app/router.svelte.ts';
  import Button from '@tumbletile/ui/Button.svelte';
  import { request } from '@tumbletile/ui/guest/api.ts';
  import { forgetOwnGuest, otherGuests, switchGuest } from '@tumbletile/ui/guest/other-guests.ts';
  import { ownGuest } from '@tumbletile/ui/guest/own-guest.ts';
  import { makeRecoveryKey } from '@tumbletile/ui/guest/recovery-key.ts';
  import RecoveryCard from '@tumbletile/ui/guest/RecoveryCard.svelte';
  import Question from '@tumbletile/ui/Question.svelte';
  import { toast, toastError } from '@tumbletile/ui/toast.svelte.ts';
  import { t } from '../messages/index.ts';

  type Device = Devices['devices'][number];

  let known: Devices | null = $state.raw(null);
  let key: string | null = $state(null);
  let replacing = $state(false);
  let signingOut: Device | null = $state.raw(null);

  const devices = $derived.by(() =>
    (known?.devices ?? []).toSorted((a, b) => Number(b.current) - Number(a.current)),
  );
  const isLastWayIn = $derived.by(() => !known?.hasRecoveryKey && devices.length === 1);

  async function refresh(): Promise<Devices> {
    return (known = await request<Devices>('GET', '/api/me/devices'));
  }

  async function makeKey(): Promise<void> {
    key = await makeRecoveryKey();
    await refresh();
  }

  /** Another device may have made a key since this page was loaded. */
  async function askForKey(): Promise<void> {
    if ((await refresh()).hasRecoveryKey) replacing = true;
    else await makeKey();
  }

  async function signOut({ id, current }: Device): Promise<void> {
    await request('DELETE', `/api/me/devices/${id}`);
    toast(t('web.devices.signed-out'));
    if (!current) return void (await refresh());
    forgetOwnGuest();
    const [earlier] = otherGuests();
    if (earlier) switchGuest(earlier);
    router.go('');
  }

  function whenUsed({ current, seenAt }: Device): string {
    if (current) return t('web.devices.this');
    if (seenAt === null) return t('web.devices.unused');
    const date = new Date(seenAt).toLocaleDateString(locale(), { dateStyle: 'medium' });
    return t('web.devices.used', { date });
  }

  // Without the server, the rest of Settings still works.
  if (ownGuest()) refresh().catch(() => undefined);
</script>

<p class="soft">{t(known?.hasRecoveryKey ? 'web.recover.has-key' : 'web.recover.about')}</p>
<div class="pair">
  <Button onclick={() => askForKey().catch(toastError)}
    >{t(known?.hasRecoveryKey ? 'web.recover.replace' : 'web.recover.make')}</Button
  >
  <Button kind="quiet" href="recover">{t('web.recover.use')}</Button>
</div>

{#if devices.length > 0}
  <h3 id="devices">{t('web.devices.title')}</h3>
  <ul aria-labelledby="devices">
    {#each devices as device (device.id)}
      <li>
        <p id="device-{device.id}">
          <b translate="no">{device.label ?? t('web.devices.unnamed')}</b>
          <small class="soft">{whenUsed(device)}</small>
        </p>
        <Button
          kind="quiet"
          aria-describedby="device-{device.id}"
          onclick={() => (signingOut = device)}><u>{t('web.devices.sign-out')}</u></Button
        >
      </li>
    {/each}
  </ul>
{/if}

{#if key}<RecoveryCard {key} onclose={() => (key = null)} />{/if}
{#if replacing}
  <Question
    title={t('web.recover.replace-question')}
    answers={{ [t('web.recover.replace')]: () => makeKey().catch(toastError) }}
    onclose={() => (replacing = false)}>{t('web.recover.replace-warning')}</Question
  >
{/if}
{#if signingOut}
  <Question
    title={t(signingOut.current ? 'web.devices.question-this' : 'web.devices.question')}
    answers={{
      [t('web.devices.sign-out')]: () => signingOut && signOut(signingOut).catch(toastError),
    }}
    onclose={() => (signingOut = null)}
    >{t(isLastWayIn ? 'web.devices.last' : 'web.devices.effect')}</Question
  >
{/if}

<style>
  .pair {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }

  .pair > :global(.button) {
    flex: 1 1 auto;
  }

  ul {
    display: grid;
    gap: var(--space-2);
    padding: 0;
  }

  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
  }

  li p {
    display: grid;
    flex: 1 1 7rem;
    justify-items: start;
    line-height: 1.25;
  }
</style>
