<script lang="ts">
  import { loadGame } from '../games/registry.ts';
  import type { Ending } from '../games/screens.ts';
  import Deferred from '../ui/Deferred.svelte';
  import type { RoomSession } from './session.svelte.ts';

  let { session, screen, ending }: { session: RoomSession; screen: 'Play' | 'Tv'; ending: Ending } =
    $props();

  const game = $derived(session.room.game);
</script>

{#key `${game} ${session.room.match}`}
  <Deferred part={loadGame(game).then((screens) => screens[screen])}>
    {#snippet children(Screen)}
      <Screen {session} {ending} />
    {/snippet}
  </Deferred>
{/key}
