<script lang="ts">
  import Countdown from '../../../ui/Countdown.svelte';
  import Name from '../../../ui/Name.svelte';
  import PlayerToken from '../../../ui/PlayerToken.svelte';
  import { tokenOf } from '../../../ui/token.ts';
  import type { LiveMatch } from './live-match.svelte.ts';

  const { match }: { match: LiveMatch } = $props();

  const { room, deadline } = $derived(match.session);
  const seat = $derived(match.stage.state.turn);
  /** A device with several seats has to be told which of them is meant. */
  const yours = $derived(room.you.seats.length === 1 && room.you.seats[0] === seat);
</script>

<div class="turn" style:--colour={tokenOf(seat).colour}>
  <PlayerToken {seat} size="1.2em" />
  <p>
    {#if yours}Your turn{:else}<Name name={room.seats[seat]?.name ?? ''} clip /><span>’s turn</span
      >{/if}
  </p>
  {#if deadline !== null && !match.stage.moving}<span class="clock"><Countdown {deadline} /></span
    >{/if}
</div>

<style>
  .turn {
    display: flex;
    flex: 1;
    gap: 0.35em;
    align-items: center;
    min-width: 0;
    font: 600 1.3em / 1.25 var(--font-display);
  }

  p {
    display: flex;
    min-width: 0;
    white-space: nowrap;
  }

  .clock {
    display: flex;
    margin-left: auto;
    font-size: 0.75em;
  }
</style>
