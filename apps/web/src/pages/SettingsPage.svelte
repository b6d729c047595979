<script lang="ts">
  import { router } from '../app/router.svelte.ts';
  import PreferenceToggles from '../device/PreferenceToggles.svelte';
  import { forgetEverything } from '../device/storage.ts';
  import { request } from '../guest/api.ts';
  import { knownGuest } from '../guest/identity.ts';
  import TransferOffer from '../guest/TransferOffer.svelte';
  import Button from '../ui/Button.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import Page from '../ui/Page.svelte';
  import { toast, toastError } from '../ui/toast.svelte.ts';

  let deleting = $state(false);

  async function deleteGuest(): Promise<void> {
    if (knownGuest()) await request('DELETE', '/api/me');
    forgetEverything();
    router.go('');
    toast('Your guest is deleted.');
  }
</script>

<Page title="Settings">
  <h1>Settings</h1>
  <section class="card stack">
    <h2>On this device</h2>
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
    <Button onclick={() => (deleting = true)}>Delete my guest</Button>
  </section>
</Page>

{#if deleting}
  <Confirm
    title="Delete your guest?"
    action="Delete for good"
    onconfirm={() => deleteGuest().catch(toastError)}
    onclose={() => (deleting = false)}
  >
    You lose your seats, daily results and saved lists, on every device. This cannot be undone.
  </Confirm>
{/if}
