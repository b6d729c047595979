<script lang="ts">
  import { device, deviceRooms } from '@tumbletile/ui/app/on-device.ts';
  import { router } from '@tumbletile/ui/app/router.svelte.ts';
  import Button from '@tumbletile/ui/Button.svelte';
  import LanguageChoice from '@tumbletile/ui/device/LanguageChoice.svelte';
  import PreferenceToggles from '@tumbletile/ui/device/PreferenceToggles.svelte';
  import { request } from '@tumbletile/ui/guest/api.ts';
  import { knownGuest } from '@tumbletile/ui/guest/identity.ts';
  import {
    forgetOwnGuest,
    isVisitor,
    otherGuests,
    switchGuest,
    type OtherGuest,
  } from '@tumbletile/ui/guest/other-guests.ts';
  import TransferOffer from '@tumbletile/ui/guest/TransferOffer.svelte';

  import Page from '@tumbletile/ui/Page.svelte';
  import Question from '@tumbletile/ui/Question.svelte';
  import Sentence from '@tumbletile/ui/Sentence.svelte';
  import { toast, toastError } from '@tumbletile/ui/toast.svelte.ts';
  import { t } from '../messages/index.ts';
  import OfflineStatus from '../offline/OfflineStatus.svelte';
  import LazyPart from '@tumbletile/ui/LazyPart.svelte';
  import { FEATURES } from '../features.ts';
  import GuestDevices from './GuestDevices.svelte';

  let deleting = $state(false);

  async function deleteGuest(): Promise<void> {
    if (knownGuest()) await request('DELETE', '/api/me');
    // The device's own games are its owner's, and not a visitor's to delete.
    if (deviceRooms().length > 0 && !isVisitor()) await (await device.host()).deleteAll();
    forgetOwnGuest();
    router.go('');
    toast(t('web.settings.deleted'));
  }

  function switchTo(other: OtherGuest): void {
    switchGuest(other);
    router.go('');
  }
</script>

<Page title={t('web.settings.title')}>
  <h1>{t('web.settings.title')}</h1>
  <section class="card stack">
    <h2>{t('web.settings.device')}</h2>
    <LanguageChoice />
    <PreferenceToggles />
    {#each FEATURES as { setting }, index (index)}
      {#if setting}<LazyPart load={setting} props={{}} quiet />{/if}
    {/each}
    <OfflineStatus />
  </section>
  <section class="card stack">
    <h2>{t('web.settings.transfer')}</h2>
    <TransferOffer />
    <GuestDevices />
  </section>
  <section class="card stack">
    <h2>{t('web.settings.guest')}</h2>
    <p class="soft">
      {t('web.settings.guest-explained')}
    </p>
    {#if isVisitor() && otherGuests().length > 0}<p>{t('web.settings.visitor')}</p>{/if}
    {#each otherGuests() as other (other.guest.id)}
      <Button onclick={() => switchTo(other)}
        ><span><Sentence parts={t.parts('web.settings.switch', { name: other.name })} /></span
        ></Button
      >
    {/each}
    <Button onclick={() => (deleting = true)}>{t('web.settings.delete')}</Button>
  </section>
</Page>

{#if deleting}
  <Question
    title={t('web.settings.delete-question')}
    answers={{ [t('web.settings.delete-answer')]: () => deleteGuest().catch(toastError) }}
    onclose={() => (deleting = false)}
  >
    {t('web.settings.delete-warning')}
  </Question>
{/if}
