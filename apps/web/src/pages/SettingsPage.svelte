<script lang="ts">
  import { router } from '@tumbletile/ui/app/router.svelte.ts';
  import Button from '@tumbletile/ui/Button.svelte';
  import LanguageChoice from '@tumbletile/ui/device/LanguageChoice.svelte';
  import PreferenceToggles from '@tumbletile/ui/device/PreferenceToggles.svelte';
  import { forgetEverything } from '@tumbletile/ui/device/storage.ts';
  import { request } from '@tumbletile/ui/guest/api.ts';
  import { knownGuest } from '@tumbletile/ui/guest/identity.ts';
  import TransferOffer from '@tumbletile/ui/guest/TransferOffer.svelte';
  import {
    keepOtherGuests,
    otherGuests,
    switchGuest,
    type OtherGuest,
  } from '@tumbletile/ui/guest/other-guests.ts';
  import Name from '@tumbletile/ui/Name.svelte';
  import Page from '@tumbletile/ui/Page.svelte';
  import Question from '@tumbletile/ui/Question.svelte';
  import { toast, toastError } from '@tumbletile/ui/toast.svelte.ts';

  let deleting = $state(false);

  async function deleteGuest(): Promise<void> {
    if (knownGuest()) await request('DELETE', '/api/me');
    const others = otherGuests();
    forgetEverything();
    keepOtherGuests(others);
    router.go('');
    toast('Your guest is deleted.');
  }

  function switchTo(other: OtherGuest): void {
    switchGuest(other);
    router.go('');
  }
</script>

<Page title="Settings">
  <h1>Settings</h1>
  <section class="card stack">
    <h2>On this device</h2>
    <LanguageChoice />
    <PreferenceToggles />
  </section>
  <section class="card stack">
    <h2>Take your games with you</h2>
    <TransferOffer />
  </section>
  <section class="card stack">
    <h2>Your guest</h2>
    <p class="soft">
      You have no account. This browser holds a key, and the server knows which seats and results
      belong to it.
    </p>
    {#each otherGuests() as other (other.guest.id)}
      <Button onclick={() => switchTo(other)}
        ><span>Switch to <Name name={other.name} /></span></Button
      >
    {/each}
    <Button onclick={() => (deleting = true)}>Delete my guest</Button>
  </section>
</Page>

{#if deleting}
  <Question
    title="Delete your guest?"
    answers={{ 'Delete for good': () => deleteGuest().catch(toastError) }}
    onclose={() => (deleting = false)}
  >
    You lose your seats, results and all that you have saved, on every device. This cannot be
    undone.
  </Question>
{/if}
