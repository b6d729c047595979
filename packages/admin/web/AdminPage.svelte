<script lang="ts">
  import { refreshServerInfo } from '@tumbletile/ui/app/server.svelte.ts';
  import Button from '@tumbletile/ui/Button.svelte';
  import ErrorScreen from '@tumbletile/ui/ErrorScreen.svelte';
  import type { WebFeature } from '@tumbletile/ui/feature.ts';
  import Page from '@tumbletile/ui/Page.svelte';
  import SecretForm from '@tumbletile/ui/SecretForm.svelte';
  import { t } from '../messages/index.ts';
  import { Admin } from './admin.svelte.ts';
  import Dashboard from './Dashboard.svelte';

  const { features }: { features: readonly WebFeature[] } = $props();

  // The server forbids framing this address, but a framed page can come here without asking it.
  const framed = window.top !== window;
  let off = $state(false);
  let admin: Admin | null = $state.raw(null);
  let problem: string | null = $state(null);

  void refreshServerInfo().then((info) => (off = info !== null && info.notice === undefined));

  function refused(message: string): void {
    admin = null;
    problem = message;
  }

  async function signIn(typed: string): Promise<void> {
    // A header can carry nothing else, and no admin token has anything else.
    const candidate = new Admin(typed.trim().replace(/[^!-~]/g, '?'), features, refused);
    await candidate.request('GET', 'items');
    admin = candidate;
  }
</script>

<Page title={t('admin.title')} wide={admin !== null}>
  {#snippet actions()}
    {#if admin}
      <Button kind="quiet" onclick={() => (admin = null)}>{t('admin.sign-out')}</Button>
    {/if}
  {/snippet}
  {#if off || framed}
    <ErrorScreen title={t('admin.title')}>{off ? t('admin.off') : t('admin.framed')}</ErrorScreen>
  {:else}
    <h1>{t('admin.title')}</h1>
    {#if admin}
      <Dashboard {admin} />
    {:else}
      <div class="card">
        <SecretForm
          label={t('admin.token')}
          action={t('admin.sign-in')}
          hidden
          bind:problem
          onsubmit={signIn}
        />
      </div>
    {/if}
  {/if}
</Page>
