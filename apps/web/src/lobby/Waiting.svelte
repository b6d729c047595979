<script lang="ts">
  import Name from '@tumbletile/ui/Name.svelte';
  import type { RoomSession } from '@tumbletile/ui/room/session.svelte.ts';
  import AddSeat from './AddSeat.svelte';
  import HouseRules from './HouseRules.svelte';
  import Poster from './Poster.svelte';

  /** A pupil's lobby. */
  let { session }: { session: RoomSession } = $props();

  const { game, options, seats } = $derived(session.room);
  const [me] = $derived(session.mine);
</script>

<Poster {game} title={me ? 'You’re in!' : 'You are watching'}>
  <p>
    {#if me}Hello, <b><Name name={me.name} /></b>.{/if}
    Your teacher will start the round.
    <span class="soft">{seats.length} {seats.length === 1 ? 'pupil is' : 'pupils are'} here.</span>
  </p>
  <HouseRules {game} {options} summary />
  {#if !me}<AddSeat {session} />{/if}
</Poster>
