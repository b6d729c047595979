<script lang="ts">
  import Link from '@lucide/svelte/icons/link';
  import Share from '@lucide/svelte/icons/share-2';
  import { publicLink, typedLink } from '../app/server.svelte.ts';
  import Button from '../Button.svelte';
  import { canShare, copy, share } from '../device/share.ts';
  import QrCode from '../QrCode.svelte';
  import LocalLinkNote from './LocalLinkNote.svelte';
  import RoomCode from './RoomCode.svelte';
  import { t } from '../messages/index.ts';

  let { code, locked }: { code: string; locked: boolean } = $props();

  const link = $derived(publicLink(`r/${code}`));
</script>

<section class="card stack" aria-label={t('ui.invite.title')}>
  <RoomCode {code} />
  <div class="ways">
    <div class="qr"><QrCode text={link} label={t('ui.invite.qr')} /></div>
    <div class="stack link">
      <p>
        <span class="soft">{t(locked ? 'ui.invite.locked' : 'ui.invite.open')}</span>
        <b translate="no"><bdi dir="ltr">{typedLink()}/<wbr />r/{code}</bdi></b>
      </p>
      <div class="buttons">
        <Button onclick={() => copy(link)}><Link size={18} />{t('ui.invite.copy')}</Button>
        {#if canShare()}
          <Button icon aria-label={t('ui.invite.share')} onclick={() => share(link)}
            ><Share size={18} /></Button
          >
        {/if}
      </div>
    </div>
  </div>
  <LocalLinkNote />
</section>

<style>
  .ways {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3);
    align-items: center;
    justify-content: center;
  }

  .qr {
    flex: 0 0 36%;
  }

  .link {
    flex: 1 1 9rem;
    gap: var(--space-2);
  }

  p {
    display: grid;
    font-size: var(--text-s);
    line-height: 1.3;
    overflow-wrap: anywhere;
  }

  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }

  .buttons > :global(:first-child) {
    flex: 1 1 auto;
  }

  @media (min-width: 760px) and (min-height: 600px) {
    section {
      align-content: space-evenly;
      gap: var(--space-4);
      padding: var(--space-5);
    }

    .qr {
      flex-basis: 240px;
    }

    .link {
      flex-basis: 100%;
      gap: var(--space-3);
      text-align: center;
    }

    p {
      font-size: var(--text-m);
    }
  }
</style>
