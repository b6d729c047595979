<script lang="ts">
  import Deferred from '@tumbletile/ui/Deferred.svelte';
  import type { Ending } from '@tumbletile/ui/feature.ts';
  import { useSession } from '@tumbletile/ui/room/session.svelte.ts';
  import { loadGame, traitsOf } from '../games/registry.ts';

  let { screen, ending }: { screen: 'Play' | 'Tv'; ending: Ending } = $props();
  const session = useSession();

  const game = $derived(session.room.game);
</script>

{#key `${game} ${session.room.match}`}
  <Deferred part={loadGame(game).then((screens) => screens[screen] ?? screens.Play)}>
    {#snippet children(Screen)}
      <Screen {ending} tag={traitsOf(session.room.deal).tag} />
    {/snippet}
  </Deferred>
{/key}
