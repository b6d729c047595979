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
      toast('The link has run out. You can make another.');
    }, offer.deadline - performance.now());
    return () => clearTimeout(timer);
  });
</script>

<p class="soft">A one-time link lets another phone or computer play your seats too.</p>
<Button kind="primary" onclick={() => makeOffer().catch(toastError)}>Play on another device</Button>

{#if offer}
  <Dialog title="Scan with the other device" onclose={() => (offer = null)}>
    <div><QrCode text={offer.link} label="QR code of the one-time link" /></div>
    <Field label="One-time link" value={offer.link} readonly
      ><Button onclick={() => copy(offer?.link ?? '')}>Copy</Button></Field
    >
    <p class="soft">
      Whoever opens it becomes you, so keep it to yourself. <Countdown deadline={offer.deadline} />
    </p>
  </Dialog>
{/if}

<style>
  div {
    width: min(100%, 220px);
    margin: auto;
  }
</style>
