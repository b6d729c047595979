<!-- A line above the board about someone who is away or has no seat, with a button to deal with it. -->
<script lang="ts">
  import { announce } from '@tumbletile/ui/announcer.svelte.ts';
  import Button from '@tumbletile/ui/Button.svelte';
  import { useSession } from '@tumbletile/ui/room/session.svelte.ts';
  import { accepted } from '@tumbletile/ui/toast.svelte.ts';
  import { gameOf, SUPERVISED } from '../games/registry.ts';
  import { t } from '../messages/index.ts';
  import { absentPlayers, mayOfferBot, namedWatchers, sentenceAbout } from './absence.ts';
  import { isSameName } from './returning-player.ts';

  let { watching, onmenu }: { watching: boolean; onmenu: () => void } = $props();
  const session = useSession();

  /** A reload takes a player away for a moment, which should not move the board. */
  const GRACE_MS = 2500;

  const { game, phase, seats, settings, waitingOn, you } = $derived(session.room);
  /** The notice must not give a win away by vanishing before the last move has been shown. */
  const underWay = $derived(phase === 'playing' || session.turnShown !== null);
  const absent = $derived(settings.supervised ? [] : absentPlayers(session.room, session.presence));
  const awaited = $derived(
    absent.filter(
      (player) =>
        underWay &&
        !player.bot &&
        mayOfferBot(session, player) &&
        (!gameOf(game)?.simultaneous || waitingOn.includes(seats.indexOf(player))),
    ),
  );
  const claimants = $derived(you.host && absent.length > 0 ? namedWatchers(session.presence) : []);
  const away = $derived(
    awaited.filter(({ name }) => !claimants.some((claimant) => isSameName(claimant.name, name))),
  );
  const text = $derived(
    [sentenceAbout(away, 'web.room.away'), sentenceAbout(claimants, 'web.room.seatless')]
      .filter(Boolean)
      .join(' '),
  );

  let shown = $state(false);
  const due = $derived(text !== '');

  $effect(() => {
    if (!due) return void (shown = false);
    const timer = setTimeout(() => (shown = true), GRACE_MS);
    return () => clearTimeout(timer);
  });

  $effect(() => {
    if (shown && text) announce(text);
  });

  const handToBots = (): Promise<unknown> =>
    Promise.all(
      awaited.map(({ player }) => accepted(session.send({ type: 'hand-to-bot', player }))),
    );
</script>

{#if watching && settings.supervised}
  <div>
    <p>{session.watcher?.hadSeat ? SUPERVISED?.wording.awaitingSeat : t('web.room.watching')}</p>
    <Button kind="quiet" onclick={() => (session.watcher = null)}>{t('web.join.back')}</Button>
  </div>
{:else if watching && (underWay || absent.length > 0) && claimants.length === 0}
  <div>
    <p>{t('web.room.watching')}</p>
    <Button kind="quiet" onclick={onmenu}>{t('web.room.had-seat')}</Button>
  </div>
{:else if shown && text}
  <div>
    <p>{text}</p>
    {#if claimants.length > 0}
      <Button kind="quiet" onclick={onmenu}>{t('web.room.fill-seat')}</Button>
    {:else if you.host}
      <Button kind="quiet" onclick={handToBots}>{t('web.seat.to-bot')}</Button>
    {/if}
  </div>
{/if}

<style>
  div {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    justify-content: center;
    min-height: var(--target);
    margin-bottom: var(--space-1);
    padding: 0 var(--space-3);
    background: var(--paper-sunken);
    font-size: var(--text-s);
    font-weight: 700;
  }

  p {
    min-width: 0;
    line-height: 1.2;
  }

  div > :global(.button.quiet) {
    flex-shrink: 0;
    max-width: 55%;
    font-size: var(--text-m);
    text-decoration: underline;
    text-underline-offset: 0.2em;
  }
</style>
