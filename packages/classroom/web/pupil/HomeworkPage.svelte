<!-- A pupil's pages. Each acts as her, and leaves the device's own guest as it was. -->
<script lang="ts">
  import { managedGuests } from '@tumbletile/ui/guest/managed.ts';
  import Page from '@tumbletile/ui/Page.svelte';
  import { untrack } from 'svelte';
  import { t } from '../../messages/index.ts';
  import NextRound from './NextRound.svelte';
  import PupilHome from './PupilHome.svelte';
  import SignIn from './SignIn.svelte';

  const { id, assignment }: { id?: string; assignment?: string } = $props();

  let pupil = $state.raw(untrack(() => managedGuests().find((guest) => guest.id === id)));
  const onsignedout = (): void => (pupil = undefined);
</script>

<Page title={t('homework.title')}>
  {#if !pupil}
    <SignIn signedOut={id !== undefined} />
  {:else if assignment}
    <NextRound {pupil} {assignment} {onsignedout} />
  {:else}
    <PupilHome {pupil} {onsignedout} />
  {/if}
</Page>
