<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { myName } from '../guest/name.ts';
  import Join from '../lobby/Join.svelte';
  import Lobby from '../lobby/Lobby.svelte';
  import QuickLobby from '../lobby/QuickLobby.svelte';
  import Waiting from '../lobby/Waiting.svelte';
  import Result from '../result/Result.svelte';
  import { announce } from '../ui/announcer.svelte.ts';
  import Deferred from '../ui/Deferred.svelte';
  import Loading from '../ui/Loading.svelte';
  import { accepted, toast } from '../ui/toast.svelte.ts';
  import Frame from './Frame.svelte';
  import Match from './Match.svelte';
  import { newsBetween } from './news.ts';
  import { carryOut, takePlan } from './plan.ts';
  import type { RoomSession } from './session.svelte.ts';

  let { session }: { session: RoomSession } = $props();

  const plan = untrack(() => takePlan(session.code));
  let settingUp = $state(plan !== undefined);
  let choseToWatch = $state(false);

  const { phase, settings, you } = $derived(session.room);
  const seated = $derived(you.seats.length > 0);
  const teaching = $derived(settings.supervised && you.host);
  const joining = $derived(
    !seated && !teaching && !choseToWatch && (phase === 'lobby' || settings.supervised),
  );
  const watching = $derived(!seated && !teaching && !joining);

  onMount(() => {
    if (plan) void accepted(carryOut(plan, session)).then(() => (settingUp = false));
    let before = session.room;
    return session.onChange(({ room }) => {
      const news = newsBetween(before, room).join(' ');
      // In the lobby, the list of seats shows as much.
      if (news && !settingUp)
        (room.phase === 'lobby' && room.you.seats.length > 0 ? announce : toast)(news);
      before = room;
    });
  });

  // A watcher's name lasts only as long as the connection.
  $effect(() => {
    if (watching && session.status === 'live')
      untrack(() => void session.send({ type: 'introduce', name: myName() }));
  });
</script>

<Frame {session} {watching} playing={phase !== 'lobby' && !teaching && !joining}>
  {#if settingUp && phase === 'lobby'}
    <Loading label="Setting the table…" />
  {:else if teaching}
    <Deferred part={import('../classroom/Teacher.svelte')}>
      {#snippet children({ default: Teacher })}<Teacher {session} />{/snippet}
    </Deferred>
  {:else if joining}
    <Join {session} onwatch={() => (choseToWatch = true)} />
  {:else if phase !== 'lobby'}
    <Match {session} screen="Play">
      {#snippet ending()}<Result {session} />{/snippet}
    </Match>
  {:else if settings.supervised}
    <Waiting {session} />
  {:else if settings.public}
    <QuickLobby {session} />
  {:else}
    <Lobby {session} />
  {/if}
</Frame>
