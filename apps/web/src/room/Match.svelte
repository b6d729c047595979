<script lang="ts">
  import type { Snippet } from 'svelte';
  import { loadGame } from '../games/registry.ts';
  import Deferred from '../ui/Deferred.svelte';
  import type { RoomSession } from './session.svelte.ts';

  let {
    session,
    screen,
    ending,
  }: { session: RoomSession; screen: 'Play' | 'Tv'; ending: Snippet } = $props();

  const game = $derived(session.room.game);
</script>

{#key `${game} ${session.room.match}`}
  <Deferred part={loadGame(game).then((screens) => screens[screen])}>
    {#snippet children(Screen)}
      <Screen {session} {ending} />
    {/snippet}
  </Deferred>
{/key}
