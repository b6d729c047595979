<script lang="ts">
  import type { Me } from '@tumbletile/protocol';
  import Button from '@tumbletile/ui/Button.svelte';
  import { listNames } from '@tumbletile/ui/room/seating.ts';
  import GameArt from '../games/GameArt.svelte';
  import { SUPERVISED, titleOf, traitsOf } from '../games/registry.ts';
  import LinkCard from '@tumbletile/ui/LinkCard.svelte';

  let { rooms }: { rooms: Me['rooms'] } = $props();

  const AT_FIRST = 2;
  let all = $state(false);

  function detailOf({ code, deal, names, phase, supervised }: Me['rooms'][number]): string {
    const who = supervised
      ? SUPERVISED?.wording.title
      : (traitsOf(deal).detail ?? listNames(names));
    return [phase === 'lobby' && 'In the lobby', who, code].filter(Boolean).join(' · ');
  }
</script>

<section class="stack" aria-labelledby="your-games">
  <div class="top">
    <h2 id="your-games">Your games</h2>
    {#if rooms.length > AT_FIRST}
      <Button kind="quiet" aria-expanded={all} onclick={() => (all = !all)}
        >{all ? 'Show fewer' : `Show all ${rooms.length}`}</Button
      >
    {/if}
  </div>
  <div class="rooms">
    {#each all ? rooms : rooms.slice(0, AT_FIRST) as room (room.code)}
      <LinkCard
        href="r/{room.code}"
        title={titleOf(room.game, room.deal)}
        detail={detailOf(room)}
        badge={room.yourTurn && room.names.length > 1 ? 'Your turn' : undefined}
      >
        <GameArt game={room.game} />
      </LinkCard>
    {/each}
  </div>
</section>

<style>
  section {
    gap: var(--space-2);
  }

  .top {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
  }

  .rooms {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 20rem), 1fr));
    gap: var(--space-2) var(--space-4);
  }
</style>
