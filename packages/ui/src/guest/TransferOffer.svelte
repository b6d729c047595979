<script lang="ts">
  import type { Transfer } from '@tumbletile/protocol';
  import { publicLink } from '../app/server.svelte.ts';
  import Button from '../Button.svelte';
  import Countdown from '../Countdown.svelte';
  import { copy } from '../device/share.ts';
  import Dialog from '../Dialog.svelte';
  import Field from '../Field.svelte';
  import QrCode from '../QrCode.svelte';
  import { toast, toastError } from '../toast.svelte.ts';
  import { request } from './api.ts';
  import { myName } from './name.ts';
  import { t } from '../messages/index.ts';

  let offer: { link: string; deadline: number } | null = $state.raw(null);

  async function makeOffer(): Promise<void> {
    const { key, seconds } = await request<Transfer>('POST', '/api/me/transfers');
    // A browser never sends what follows the #, so the key stays out of logs and link previews.
    offer = {
      link: publicLink(`carry#${key}&${encodeURIComponent(myName())}`),
      deadline: performance.now() + seconds * 1000,
    };
  }

  $effect(() => {
    if (!offer) return;
    const timer = setTimeout(() => {
      offer = null;
      toast(t('ui.transfer.expired'));
    }, offer.deadline - performance.now());
    return () => clearTimeout(timer);
  });
</script>

<p class="soft">{t('ui.transfer.about')}</p>
<Button kind="primary" onclick={() => makeOffer().catch(toastError)}
  >{t('ui.transfer.offer')}</Button
>

{#if offer}
  <Dialog title={t('ui.transfer.title')} onclose={() => (offer = null)}>
    <div><QrCode text={offer.link} label={t('ui.transfer.qr')} /></div>
    <Field label={t('ui.transfer.link')} dir="ltr" value={offer.link} readonly
      ><Button onclick={() => copy(offer?.link ?? '')}>{t('ui.transfer.copy')}</Button></Field
    >
    <p class="soft">
      {t('ui.transfer.warning')}
      <Countdown deadline={offer.deadline} />
    </p>
  </Dialog>
{/if}

<style>
  div {
    width: min(100%, 220px);
    margin: auto;
  }
</style>
