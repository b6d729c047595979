<script lang="ts">
  import Deferred from '@tumbletile/ui/Deferred.svelte';
  import type { Ending } from '@tumbletile/ui/feature.ts';
  import type { RoomSession } from '@tumbletile/ui/room/session.svelte.ts';
  import { loadGame } from '../games/registry.ts';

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
