<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import Button from '@tumbletile/ui/Button.svelte';
  import { languageWanted } from '@tumbletile/ui/device/language.ts';
  import { onMount } from 'svelte';
  import { t } from '../messages/index.ts';
  import { keeper } from './keeper.svelte.ts';

  const { kept } = document.documentElement.dataset;
  const { readiness } = $derived(keeper);

  onMount(() => void keeper.keep());
</script>

{#if kept && kept !== languageWanted()}
  <p class="soft" role="status">{t('web.offline.language-later')}</p>
{:else}
  <p class="soft" role="status">
    {#if readiness === 'ready'}<CircleCheck size={20} />{/if}
    {isSecureContext ? t(`web.offline.status.${readiness}`) : t('web.offline.needs-https')}
  </p>
  {#if readiness === 'unasked' || readiness === 'failed'}
    <Button onclick={() => keeper.fetchNow()}>{t('web.offline.download')}</Button>
  {/if}
{/if}

<style>
  p {
    display: flex;
    gap: var(--space-2);
    align-items: center;
  }

  p > :global(svg) {
    flex: none;
    color: var(--good);
  }
</style>
