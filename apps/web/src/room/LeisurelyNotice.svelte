<!-- For a player in a leisurely room: what has happened meanwhile, and whom the game waits for. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { announce } from '@tumbletile/ui/announcer.svelte.ts';
  import { publicLink } from '@tumbletile/ui/app/server.svelte.ts';
  import Button from '@tumbletile/ui/Button.svelte';
  import { share } from '@tumbletile/ui/device/share.ts';
  import LazyPart from '@tumbletile/ui/LazyPart.svelte';
  import { useSession } from '@tumbletile/ui/room/session.svelte.ts';
  import { onMount, untrack } from 'svelte';
  import { FEATURES } from '../features.ts';
  import { loadGame } from '../games/registry.ts';
  import { MyRooms } from '../home/my-rooms.svelte.ts';
  import { t } from '../messages/index.ts';
  import { eventsSinceOwn, seatsWaitedFor } from './leisurely.ts';

  const session = useSession();

  const LINES_SHOWN = 30;

  const { match, moves, phase, seats, waitingOn, you } = $derived(session.room);
  const awaited = $derived(seatsWaitedFor(session.room));
  const onMe = $derived(awaited.some((seat) => you.seats.includes(seat)));
  const absent = $derived(
    awaited.flatMap((seat) => (session.presence.away.includes(seat) && seats[seat]?.name) || []),
  );
  /** The notice must not move the board while a move is being shown. */
  const atRest = $derived(session.turnShown === null || session.turnShown === waitingOn[0]);
  const ownProgress = $derived(`${match} ${you.seats.map((seat) => moves[seat]).join()}`);

  let recap: { lines: string[]; at: string } | null = $state.raw(null);

  async function catchUp(): Promise<void> {
    const { describeEvent } = await loadGame(session.room.game);
    const lines = eventsSinceOwn(session.events, you.seats)
      .flatMap((event) => describeEvent?.(event, session.room) ?? [])
      .slice(-LINES_SHOWN);
    recap = lines.length > 0 ? { lines, at: ownProgress } : null;
    if (recap) announce([t('web.leisurely.since'), ...lines].join(' '));
  }

  const arrive = (): void => void catchUp().catch(() => undefined);

  onMount(() => {
    arrive();
    // A page that slept gets all that it missed in one whole update.
    return session.onChange(({ whole }) => whole && arrive());
  });

  // Listing the guest's games brings the count on the app's icon up to date.
  $effect(() => {
    if (!onMe && 'setAppBadge' in navigator) untrack(() => void new MyRooms().refresh());
  });

  const nudge = (): Promise<void> =>
    share(`${t('web.leisurely.nudge-text')}\n${publicLink(`r/${session.code}`)}`);
</script>

<svelte:document onvisibilitychange={() => document.hidden || arrive()} />

{#if recap?.at === ownProgress}
  <div class="recap">
    <!-- It scrolls, so the keyboard must be able to reach it. -->
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <section tabindex="0" aria-labelledby="recap">
      <b id="recap">{t('web.leisurely.since')}</b>
      {recap.lines.join(' ')}
    </section>
    <Button kind="quiet" icon aria-label={t('web.leisurely.dismiss')} onclick={() => (recap = null)}
      ><X size={20} /></Button
    >
  </div>
{/if}
{#if !onMe && atRest && (absent.length > 0 || phase === 'lobby')}
  <div class="waiting">
    {#if absent.length > 0}
      <p>{t('web.rematch.waiting', { names: absent })}</p>
      <Button kind="quiet" onclick={nudge}>{t('web.leisurely.nudge')}</Button>
    {/if}
    {#each FEATURES as { whileWaiting }, index (index)}
      {#if whileWaiting}<LazyPart load={whileWaiting} props={{}} quiet />{/if}
    {/each}
  </div>
{/if}

<style>
  div {
    display: flex;
    align-items: center;
    justify-content: center;
    margin-bottom: var(--space-1);
    padding: 0 var(--space-3);
    background: var(--paper-sunken);
    font-size: var(--text-s);
    line-height: 1.25;
  }

  section {
    max-height: 5.6em;
    margin: var(--space-1) 0;
    overflow-y: auto;
  }

  .waiting {
    flex-wrap: wrap;
    font-weight: 700;
  }

  .waiting :global(.button.quiet) {
    padding-inline: var(--space-2);
    font-size: var(--text-m);
    text-decoration: underline;
    text-underline-offset: 0.2em;
  }
</style>
