<!-- A new recovery key. The server keeps only its hash, so this is the one time that it is shown. -->
<script lang="ts">
  import { publicLink, typedLink } from '../app/server.svelte.ts';
  import Button from '../Button.svelte';
  import { copy } from '../device/share.ts';
  import Dialog from '../Dialog.svelte';
  import { t } from '../messages/index.ts';
  import Name from '../Name.svelte';
  import QrCode from '../QrCode.svelte';
  import { myName } from './name.ts';
  import { drawCard } from './recovery-picture.ts';

  let { key, onclose }: { key: string; onclose: () => void } = $props();

  const name = myName();
  const title = t('ui.key.card-title');
  // A browser never sends what follows the #, so the key stays out of logs and link previews.
  const link = $derived(publicLink(`recover#${key}`));
  const site = $derived(typedLink());
  const groups = $derived(key.split('-'));

  let card: HTMLElement | undefined = $state();
  let printed: HTMLElement | undefined;

  /** A dialog prints badly, so a copy of the card takes the place of the whole page. */
  function beforePrint(): void {
    afterPrint();
    printed = document.body.appendChild(card?.cloneNode(true) as HTMLElement);
    document.body.classList.add('printing-key');
  }

  function afterPrint(): void {
    printed?.remove();
    document.body.classList.remove('printing-key');
  }

  $effect(() => afterPrint);
</script>

<svelte:window onbeforeprint={beforePrint} onafterprint={afterPrint} />

<Dialog title={t('ui.key.title')} {onclose}>
  <div class="key-card stack" bind:this={card}>
    <p><small>{title}</small><br /><b><Name {name} /></b></p>
    <div class="qr"><QrCode text={link} label={t('ui.key.qr')} /></div>
    <p class="key" dir="ltr" translate="no">
      <span>{groups.slice(0, 3).join('-')}-</span><wbr /><span>{groups.slice(3).join('-')}</span>
    </p>
    <p><small>{t('ui.key.how', { site })}</small></p>
  </div>
  <p class="soft">{t('ui.key.warning')}</p>
  <div class="buttons">
    {#await drawCard({ title, name, key, link, site }) then picture}
      <Button kind="primary" href={picture} download="tumbletile-key.png">{t('ui.key.save')}</Button
      >
    {/await}
    <Button onclick={() => print()}>{t('ui.key.print')}</Button>
    <Button onclick={() => copy(key, t('ui.key.copied'))}>{t('ui.transfer.copy')}</Button>
  </div>
</Dialog>

<style>
  .key-card {
    gap: var(--space-2);
    padding: var(--space-3);
    border: 2px dashed #9a8461;
    border-radius: var(--radius-m);
    background: #fffaf0;
    color: #33261c;
    text-align: center;
    overflow-wrap: anywhere;
  }

  .qr {
    width: min(100%, 160px);
    margin: auto;
  }

  .key {
    font: 600 var(--text-l) / 1.3 var(--font-display);
    letter-spacing: 0.06em;
    user-select: all;
  }

  .key span {
    display: inline-block;
  }

  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3) var(--space-2);
  }

  .buttons > :global(.button) {
    flex: 1 1 auto;
  }

  :global(body > .key-card) {
    display: none;
  }

  @media print {
    :global(.printing-key > :not(.key-card)) {
      display: none !important;
    }

    :global(body.printing-key) {
      background: none;
    }

    :global(.printing-key > .key-card) {
      display: grid;
      width: 9cm;
      margin: 1cm auto;
    }
  }
</style>
