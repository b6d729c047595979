<script lang="ts">
  import { announce } from '@tumbletile/ui/announcer.svelte.ts';
  import Deferred from '@tumbletile/ui/Deferred.svelte';
  import { myName } from '@tumbletile/ui/guest/name.ts';
  import type { RoomSession } from '@tumbletile/ui/room/session.svelte.ts';
  import { toast } from '@tumbletile/ui/toast.svelte.ts';
  import { onMount, untrack } from 'svelte';
  import Lobby from '../lobby/Lobby.svelte';
  import QuickLobby from '../lobby/QuickLobby.svelte';
  import Waiting from '../lobby/Waiting.svelte';
  import Result from '../result/Result.svelte';
  import Frame from './Frame.svelte';
  import Match from './Match.svelte';
  import { benches, newsBetween } from './news.ts';

  let { session }: { session: RoomSession } = $props();

  const { phase, settings, you } = $derived(session.room);
  const teaching = $derived(settings.supervised && you.host);
  const watching = $derived(you.seats.length === 0 && !teaching);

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

<Frame {session} {watching} playing={phase !== 'lobby' && !teaching}>
  {#if teaching}
    <Deferred part={import('@tumbletile/classroom/web/Teacher.svelte')}>
      {#snippet children({ default: Teacher })}<Teacher {session} />{/snippet}
    </Deferred>
  {:else if phase !== 'lobby'}
    <Match {session} screen="Play">
      {#snippet ending(trimmings)}<Result {session} {...trimmings} />{/snippet}
    </Match>
  {:else if settings.supervised}
    <Waiting {session} />
  {:else if settings.public}
    <QuickLobby {session} />
  {:else}
    <Lobby {session} />
  {/if}
</Frame>
