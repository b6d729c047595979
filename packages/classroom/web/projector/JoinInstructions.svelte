<script lang="ts">
  import { publicLink } from '@tumbletile/ui/app/server.svelte.ts';
  import QrCode from '@tumbletile/ui/QrCode.svelte';
  import LocalLinkNote from '@tumbletile/ui/room/LocalLinkNote.svelte';
  import RoomCode from '@tumbletile/ui/room/RoomCode.svelte';
  import Sentence from '@tumbletile/ui/Sentence.svelte';
  import { t } from '../../messages/index.ts';

  const { code, address }: { code: string; address: string } = $props();
</script>

<div class="welcome">
  <div class="words">
    <h1>{t('class.join')}</h1>
    <p>
      <Sentence parts={t.parts('class.board.go-to', { address })}
        >{#snippet link(text)}<b translate="no" dir="ltr">{text}</b>{/snippet}</Sentence
      >
    </p>
    <RoomCode {code} />
    <LocalLinkNote />
  </div>
  <div class="card qr">
    <QrCode text={publicLink(`r/${code}`)} label={t('class.board.qr')} />
  </div>
</div>

<style>
  .welcome {
    display: flex;
    flex-wrap: wrap;
    gap: 1em 3em;
    align-items: center;
    justify-content: center;
  }

  .words {
    display: grid;
    flex: 0 1 28em;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.7em;
  }

  h1 {
    font-size: 2.2em;
  }

  p {
    font-size: 1.3em;
  }

  .qr {
    flex: 0 1 14em;
    padding: 0.5em;
  }
</style>
