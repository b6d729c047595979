<!-- Asks once, on a device that saves data. Settings has the same button afterwards. -->
<script lang="ts">
  import Button from '@tumbletile/ui/Button.svelte';
  import { recall, remember } from '@tumbletile/ui/device/storage.ts';
  import { toast } from '@tumbletile/ui/toast.svelte.ts';
  import { t } from '../messages/index.ts';
  import { keeper } from './keeper.svelte.ts';

  let answered = $state(recall<boolean | null>('offline-wanted', null) !== null);

  async function answer(wanted: boolean): Promise<void> {
    answered = true;
    remember('offline-wanted', wanted);
    if (!wanted) return;
    await keeper.fetchNow();
    toast(t(`web.offline.status.${keeper.readiness}`));
  }
</script>

{#if !answered && keeper.readiness === 'unasked'}
  <section class="card" aria-label={t('web.offline.title')}>
    <p>{t('web.offline.offer')}</p>
    <Button onclick={() => answer(true)}>{t('web.offline.download')}</Button>
    <Button kind="quiet" onclick={() => answer(false)}>{t('web.carry.not-now')}</Button>
  </section>
{/if}

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-3);
    align-items: center;
  }

  p {
    flex: 1 1 16rem;
  }
</style>
