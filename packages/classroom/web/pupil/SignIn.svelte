<!-- Who is here? A card's link answers at once; otherwise she taps her name or types her key. -->
<script lang="ts">
  import { router } from '@tumbletile/ui/app/router.svelte.ts';
  import Button from '@tumbletile/ui/Button.svelte';
  import Field from '@tumbletile/ui/Field.svelte';
  import { managedGuests } from '@tumbletile/ui/guest/managed.ts';
  import Loading from '@tumbletile/ui/Loading.svelte';
  import { onMount } from 'svelte';
  import { t } from '../../messages/index.ts';
  import NameButtons from './NameButtons.svelte';
  import { claim } from './pupil-requests.ts';

  const { signedOut }: { signedOut: boolean } = $props();

  const pupils = managedGuests();
  let typed = $state('');
  let problem: string | null = $state(null);
  let busy = $state(false);
  let followingLink = $state(location.hash.length > 1);

  async function signIn(): Promise<void> {
    if (busy) return;
    busy = true;
    try {
      const { home } = await claim(typed);
      // The page would not be made anew under the address that it already has.
      if (home === router.path) location.reload();
      else router.go(home, { replace: true });
    } catch (error) {
      problem = (error as Error).message;
      busy = followingLink = false;
    }
  }

  function followLink(): void {
    if (location.hash.length <= 1) return;
    typed = location.hash.slice(1);
    // The key must not stay in the address bar or the history of a shared device.
    history.replaceState(history.state, '', location.pathname);
    void signIn();
  }

  onMount(followLink);
</script>

<svelte:window onhashchange={followLink} />

{#if followingLink}
  <Loading instead="content" />
{:else}
  <h1>{t('homework.who')}</h1>
  {#if signedOut}<p>{t('homework.signed-out')}</p>{/if}
  <NameButtons {pupils} onchoose={({ home }) => router.go(home)} />
  <form class="card stack" onsubmit={(event) => (event.preventDefault(), signIn())}>
    <Field
      label={t('homework.key.label')}
      {problem}
      bind:value={typed}
      oninput={() => (problem = null)}
      dir="ltr"
      translate="no"
      maxlength={40}
      autocapitalize="characters"
      autocorrect="off"
      spellcheck="false"
      enterkeyhint="go"
    />
    <Button
      kind={pupils.length > 0 ? 'secondary' : 'primary'}
      type="submit"
      large
      unavailable={busy}
    >
      {t('homework.key.go')}
    </Button>
    <p class="soft">{t('homework.key.scan')}</p>
  </form>
{/if}

<style>
  form :global(input) {
    font: 600 var(--text-l) var(--font-display);
    letter-spacing: 0.04em;
    text-align: center;
    text-transform: uppercase;
  }
</style>
