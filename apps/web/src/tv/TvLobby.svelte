<script lang="ts">
  import { publicLink, typedLink } from '@tumbletile/ui/app/server.svelte.ts';
  import Deferred from '@tumbletile/ui/Deferred.svelte';
  import Logo from '@tumbletile/ui/Logo.svelte';
  import Name from '@tumbletile/ui/Name.svelte';
  import PlayerToken from '@tumbletile/ui/PlayerToken.svelte';
  import QrCode from '@tumbletile/ui/QrCode.svelte';
  import LocalLinkNote from '@tumbletile/ui/room/LocalLinkNote.svelte';
  import RoomCode from '@tumbletile/ui/room/RoomCode.svelte';
  import { useSession } from '@tumbletile/ui/room/session.svelte.ts';
  import Sentence from '@tumbletile/ui/Sentence.svelte';
  import { loadGame, titleOf } from '../games/registry.ts';
  import { t } from '../messages/index.ts';
  import { marksOf } from '../room/seat-marks.ts';

  const session = useSession();

  const { game, options, seats, settings } = $derived(session.room);
  const address = $derived(typedLink());
</script>

<div class="lobby">
  <div class="text">
    <h1><Logo />{titleOf(game)}</h1>
    {#if settings.locked}<p>{t('web.tv.locked')}</p>{:else}<p>
        <Sentence parts={t.parts('web.tv.go-to', { address })}
          >{#snippet link(text: string)}<b translate="no" dir="ltr">{text}</b>{/snippet}</Sentence
        >
      </p>
      <RoomCode code={session.code} /><LocalLinkNote />{/if}
    <p class="soft rules">
      <Deferred part={loadGame(game)} quiet>
        {#snippet children({ describeOptions })}
          {describeOptions?.(options as Record<string, unknown>).join(' · ')}
        {/snippet}
      </Deferred>
    </p>
  </div>
  {#if !settings.locked}<div class="card qr">
      <QrCode text={publicLink(`r/${session.code}`)} label={t('web.tv.qr')} />
    </div>{/if}
  <ul aria-label={t('web.home.players')}>
    {#each seats as { player, name }, seat (player)}
      <li class="card">
        <PlayerToken {seat} size="2.2em" />
        <b><Name {name} /></b>
        <small class="soft">{marksOf(seat, session.room, session.presence).join(' · ')}</small>
      </li>
    {/each}
    {#each { length: settings.locked ? 0 : settings.maxSeats - seats.length }, index (index)}
      <li class="free soft" aria-hidden="true">{t('web.tv.free-seat')}</li>
    {/each}
  </ul>
</div>

<style>
  .lobby {
    display: flex;
    flex-wrap: wrap;
    gap: 1.2em 2.5em;
    align-items: center;
    justify-content: center;
    width: min(100%, 46em);
    margin: auto;
    overflow-wrap: anywhere;
    padding: 1em;
  }

  .text {
    display: grid;
    flex: 1 1 18em;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.7em;
    min-width: 0;
  }

  h1 {
    display: flex;
    gap: 0.3em;
    align-items: center;
    font-size: min(2em, 9vw);
  }

  p {
    font-size: 1.15em;
  }

  .rules {
    min-height: 1.4em;
    font-size: 0.9em;
  }

  .qr {
    flex: 0 1 13.5em;
    padding: 0.5em;
  }

  ul {
    display: grid;
    flex: 1 0 100%;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 8em), 1fr));
    gap: 0.8em;
    padding: 0;
    list-style: none;
  }

  li {
    display: grid;
    gap: 0.2em;
    place-content: center;
    justify-items: center;
    min-height: 6.8em;
    padding: 0.5em;
    border-radius: 0.8em;
    line-height: 1.15;
    text-align: center;
  }

  small {
    min-height: 1.15em;
  }

  .free {
    border: 0.08em dashed var(--line-strong);
  }
</style>
