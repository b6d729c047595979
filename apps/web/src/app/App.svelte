<script lang="ts">
  import Announcer from '@tumbletile/ui/Announcer.svelte';
  import { router } from '@tumbletile/ui/app/router.svelte.ts';
  import { serverNotice } from '@tumbletile/ui/app/server.svelte.ts';
  import { wakeAudio } from '@tumbletile/ui/device/audio.ts';
  import Loading from '@tumbletile/ui/Loading.svelte';
  import Page from '@tumbletile/ui/Page.svelte';
  import Toast from '@tumbletile/ui/Toast.svelte';
  import ErrorScreen from '@tumbletile/ui/ErrorScreen.svelte';
  import { onMount } from 'svelte';
  import { t } from '../messages/index.ts';
  import { loadPage } from './routes.ts';
  import { dropStrayTaps } from './stray-taps.ts';
  import { reloadIfOutdated, reloadOnMissingPart } from './version.ts';

  reloadOnMissingPart();
  void reloadIfOutdated();
  onMount(dropStrayTaps);

  const hasAdmin = $derived(serverNotice() !== undefined);
</script>

<svelte:window onpopstate={() => router.sync()} />
<svelte:document onclick={(event) => router.follow(event)} onpointerup={wakeAudio} />

{#snippet failure(title: string, advice: string)}
  <Page {title}>
    <ErrorScreen {title} retry={() => location.reload()}>{advice}</ErrorScreen>
  </Page>
{/snippet}

{#key router.path}
  {#await loadPage(router.path)}
    <Loading instead="page" />
  {:then { Screen, parts }}
    <svelte:boundary onerror={(error) => reportError(error)}>
      <Screen {...parts} />
      {#snippet failed()}{@render failure(t('web.app.fault'), t('web.app.fault-advice'))}{/snippet}
    </svelte:boundary>
  {:catch}
    {@render failure(t('web.app.no-page'), t('web.app.no-page-advice'))}
  {/await}
{/key}
{#if hasAdmin}
  {#await import('./ServerNotice.svelte') then { default: ServerNotice }}<ServerNotice
    />{:catch}<!-- A reload asks again. -->{/await}
{/if}
<Toast />
<Announcer />
