<script lang="ts">
  import type { Devices } from '@tumbletile/protocol';
  import { onMount } from 'svelte';
  import Button from '../Button.svelte';
  import { remember } from '../device/storage.ts';
  import { t } from '../messages/index.ts';
  import { toastError } from '../toast.svelte.ts';
  import { request } from './api.ts';
  import { makeRecoveryKey } from './recovery-key.ts';
  import RecoveryCard from './RecoveryCard.svelte';

  let { id }: { id: string } = $props();

  let offering = $state(false);
  let key: string | null = $state(null);

  onMount(() => {
    let left = false;
    request<Devices>('GET', '/api/me/devices').then(
      ({ hasRecoveryKey }) => {
        if (left) return;
        remember(`key-offered:${id}`, true);
        offering = !hasRecoveryKey;
      },
      // It is offered another time.
      () => undefined,
    );
    return () => (left = true);
  });

  async function accept(): Promise<void> {
    key = await makeRecoveryKey();
    offering = false;
  }
</script>

{#if offering}
  <section class="card stack" aria-label={t('ui.key.title')}>
    <p><b>{t('ui.key.offer')}</b> {t('ui.key.why')}</p>
    <div>
      <Button onclick={() => accept().catch(toastError)}>{t('ui.key.get')}</Button>
      <Button kind="quiet" onclick={() => (offering = false)}>{t('ui.key.not-now')}</Button>
    </div>
  </section>
{/if}
{#if key}<RecoveryCard {key} onclose={() => (key = null)} />{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }
</style>
