<script lang="ts">
  import { wakeSound } from '../device/sound.ts';
  import Announcer from '../ui/Announcer.svelte';
  import Loading from '../ui/Loading.svelte';
  import Page from '../ui/Page.svelte';
  import Toast from '../ui/Toast.svelte';
  import Trouble from '../ui/Trouble.svelte';
  import { router } from './router.svelte.ts';
  import { loadPage } from './routes.ts';
  import { reloadIfOutdated, reloadOnMissingPart } from './version.ts';

  reloadOnMissingPart();
  void reloadIfOutdated();
</script>

<svelte:window onpopstate={() => router.sync()} />
<svelte:document onclick={(event) => router.follow(event)} onpointerup={wakeSound} />

{#key router.path}
  {#await loadPage(router.path)}
    <Loading />
  {:then { Screen, parts }}
    <Screen {...parts} />
  {:catch}
    <Page title="No connection">
      <Trouble title="This page did not arrive" retry={() => location.reload()}>
        Check your connection. Your games are safe on the server.
      </Trouble>
    </Page>
  {/await}
{/key}
<Toast />
<Announcer />
