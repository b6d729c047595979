<script lang="ts">
  import { announce } from '@tumbletile/ui/announcer.svelte.ts';
  import { actAs, actingGuest } from '@tumbletile/ui/guest/managed.ts';
  import { myName } from '@tumbletile/ui/guest/name.ts';
  import LazyPart from '@tumbletile/ui/LazyPart.svelte';
  import { provideSession, type RoomSession } from '@tumbletile/ui/room/session.svelte.ts';
  import { toast } from '@tumbletile/ui/toast.svelte.ts';
  import { onMount, untrack } from 'svelte';
  import { SUPERVISED, titleOf } from '../games/registry.ts';
  import Lobby from '../lobby/Lobby.svelte';
  import Result from '../result/Result.svelte';
  import GameScreen from './GameScreen.svelte';
  import { needsToast, newsBetween } from './news.ts';
  import RoomFrame from './RoomFrame.svelte';

  let { session, onnotme }: { session: RoomSession; onnotme: (name: string) => void } = $props();
  provideSession(untrack(() => session));

  const { phase, settings, you } = $derived(session.room);
  const supervising = $derived(settings.supervised && you.host);
  const watching = $derived(you.seats.length === 0 && !supervising);

  onMount(() => {
    let before = session.room;
    return session.onChange(({ room }) => {
      const news = newsBetween(before, room, titleOf(room.game)).join(' ');
      if (news) (needsToast(before, room) ? toast : announce)(news);
      before = room;
    });
  });

  // A managed guest's replay may be private to it.
  $effect(() => {
    const managed = actingGuest();
    if (managed && session.room.replay) actAs(managed.id, `replay/${session.room.replay}`);
  });

  let hidden = $state(document.hidden);

  // A player whose page is out of view is told of their turn, though they are still connected.
  $effect(() => {
    if (!hidden || session.status !== 'live') return;
    untrack(() => void session.send({ type: 'attention', looking: false }));
    return () => void (document.hidden || session.send({ type: 'attention', looking: true }));
  });

  // The server keeps a watcher's name only as long as the connection.
  $effect(() => {
    if (!watching || session.status !== 'live') return;
    const name = session.watcher?.name ?? untrack(() => (settings.supervised ? null : myName()));
    if (!name) return;
    void untrack(() => session.send({ type: 'introduce', name })).then((answer) => {
      // Someone who has just given up their seat is gone before the answer comes.
      if (!answer.ok && answer.code !== 'unavailable') toast(answer.message);
    });
  });
</script>

<svelte:document onvisibilitychange={() => (hidden = document.hidden)} />

<RoomFrame {watching} {onnotme} playing={phase !== 'lobby' && !supervising}>
  {#if supervising && SUPERVISED}
    <LazyPart load={SUPERVISED.Host} props={{}} />
  {:else if phase !== 'lobby'}
    <GameScreen screen="Play">
      {#snippet ending(parts)}<Result {...parts} />{/snippet}
    </GameScreen>
  {:else if settings.supervised}
    <LazyPart load={() => import('../lobby/SupervisedLobby.svelte')} props={{}} />
  {:else if settings.public}
    <LazyPart load={() => import('../lobby/QuickLobby.svelte')} props={{}} />
  {:else}
    <Lobby />
  {/if}
</RoomFrame>
