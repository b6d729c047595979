<script lang="ts">
  import { announce } from '@tumbletile/ui/announcer.svelte.ts';
  import LazyPart from '@tumbletile/ui/LazyPart.svelte';
  import { myName } from '@tumbletile/ui/guest/name.ts';
  import { provideSession, type RoomSession } from '@tumbletile/ui/room/session.svelte.ts';
  import { toast } from '@tumbletile/ui/toast.svelte.ts';
  import { onMount, untrack } from 'svelte';
  import { SUPERVISED } from '../games/registry.ts';
  import Lobby from '../lobby/Lobby.svelte';
  import QuickLobby from '../lobby/QuickLobby.svelte';
  import SupervisedLobby from '../lobby/SupervisedLobby.svelte';
  import Result from '../result/Result.svelte';
  import RoomFrame from './RoomFrame.svelte';
  import GameScreen from './GameScreen.svelte';
  import { benches, newsBetween } from './news.ts';

  let { session }: { session: RoomSession } = $props();
  provideSession(untrack(() => session));

  const { phase, settings, you } = $derived(session.room);
  const supervising = $derived(settings.supervised && you.host);
  const watching = $derived(you.seats.length === 0 && !supervising);

  onMount(() => {
    let before = session.room;
    return session.onChange(({ room }) => {
      const news = newsBetween(before, room).join(' ');
      // In the lobby, the list of seats shows who came and went, but not why someone sits out.
      const plain = room.phase === 'lobby' && room.you.seats.length > 0 && !benches(before, room);
      if (news) (plain ? announce : toast)(news);
      before = room;
    });
  });

  // A watcher's name lasts only as long as the connection.
  $effect(() => {
    if (watching && session.status === 'live')
      untrack(() => void session.send({ type: 'introduce', name: myName() }));
  });
</script>

<RoomFrame {watching} playing={phase !== 'lobby' && !supervising}>
  {#if supervising && SUPERVISED}
    <LazyPart load={SUPERVISED.Host} props={{}} />
  {:else if phase !== 'lobby'}
    <GameScreen screen="Play">
      {#snippet ending(parts)}<Result {...parts} />{/snippet}
    </GameScreen>
  {:else if settings.supervised}
    <SupervisedLobby />
  {:else if settings.public}
    <QuickLobby />
  {:else}
    <Lobby />
  {/if}
</RoomFrame>
