<script lang="ts">
  import Announcer from '@tumbletile/ui/Announcer.svelte';
  import { router } from '@tumbletile/ui/app/router.svelte.ts';
  import { wakeSound } from '@tumbletile/ui/device/sound.ts';
  import Loading from '@tumbletile/ui/Loading.svelte';
  import Page from '@tumbletile/ui/Page.svelte';
  import Toast from '@tumbletile/ui/Toast.svelte';
  import Trouble from '@tumbletile/ui/Trouble.svelte';
  import { onMount } from 'svelte';
  import { loadPage } from './routes.ts';
  import { dropStrayTaps } from './stray-taps.ts';
  import { reloadIfOutdated, reloadOnMissingPart } from './version.ts';

  reloadOnMissingPart();
  void reloadIfOutdated();
  onMount(dropStrayTaps);
</script>

<svelte:window onpopstate={() => router.sync()} />
<svelte:document onclick={(event) => router.follow(event)} onpointerup={wakeSound} />

{#snippet trouble(title: string, advice: string)}
  <Page {title}>
    <Trouble {title} retry={() => location.reload()}
      >{advice} Your games are safe on the server.</Trouble
    >
  </Page>
{/snippet}

{#key router.path}
  {#await loadPage(router.path)}
    <Loading instead="page" />
  {:then { Screen, parts }}
    <svelte:boundary onerror={(error) => reportError(error)}>
      <Screen {...parts} />
      {#snippet failed()}{@render trouble(
          'Something went wrong',
          'Loading the page again should fix it.',
        )}{/snippet}
    </svelte:boundary>
  {:catch}
    {@render trouble('This page did not arrive', 'Check your connection.')}
  {/await}
{/key}
<Toast />
<Announcer />
