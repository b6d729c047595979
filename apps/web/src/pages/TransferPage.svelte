<script lang="ts">
  import type { ApiError } from '@tumbletile/client';
  import { cleanName, isRefusal, type Guest } from '@tumbletile/protocol';
  import { router } from '@tumbletile/ui/app/router.svelte.ts';
  import Button from '@tumbletile/ui/Button.svelte';
  import { requestAnonymously } from '@tumbletile/ui/guest/api.ts';
  import { becomeGuest, knownGuest } from '@tumbletile/ui/guest/identity.ts';
  import { rememberName } from '@tumbletile/ui/guest/name.ts';
  import Page from '@tumbletile/ui/Page.svelte';
  import { toast } from '@tumbletile/ui/toast.svelte.ts';
  import ErrorScreen from '@tumbletile/ui/ErrorScreen.svelte';
  import { decode } from '../app/pattern.ts';
  import { GAMES } from '../games/registry.ts';
  import GamePanel from '../games/GamePanel.svelte';

  let fragment = $state(location.hash.slice(1));
  const [key, name = ''] = $derived(fragment.split('&'));
  let problem: string | null = $state(null);

  async function claim(): Promise<void> {
    try {
      becomeGuest(await requestAnonymously<Guest>('POST', '/api/transfers/claim', { key }));
      const carried = cleanName(decode(name));
      if (!isRefusal(carried)) rememberName(carried);
      router.go('', { replace: true });
      toast('Your games are on this device now.');
    } catch (error) {
      const { code, message } = error as ApiError;
      // The link is still good if the server never took it.
      if (code === 'unavailable' || code === 'rate-limited') toast(message);
      else problem = message;
    }
  }

  function readKey(): void {
    fragment = location.hash.slice(1);
    problem = null;
  }
</script>

<svelte:window onhashchange={readKey} />

<Page title="Bring your games">
  {#if problem || !key}
    <ErrorScreen title="That link did not work"
      >{problem ??
        'Its end is missing. Make a new one in Settings, on your other device.'}</ErrorScreen
    >
  {:else}
    <GamePanel game={GAMES[0]?.id ?? ''} title="Bring your games here">
      <p class="soft">
        This device will share the seats and results of the one that made the link.
        {#if knownGuest()}<b>Any games that were begun in this browser are left behind.</b>{/if}
      </p>
      <Button kind="primary" large onclick={claim}>Bring my games</Button>
      <Button kind="quiet" href="./">Not now</Button>
    </GamePanel>
  {/if}
</Page>
