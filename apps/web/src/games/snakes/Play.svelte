<script lang="ts">
  import { untrack } from 'svelte';
  import { playSound, vibrate } from '../../device/sound.ts';
  import { recall, remember } from '../../device/storage.ts';
  import type { PlayProps } from '../screens.ts';
  import Die from './Die.svelte';
  import type { SnakesSession } from './match.ts';
  import { LiveMatch } from './play/live-match.svelte.ts';
  import RollButton from './play/RollButton.svelte';
  import Table from './play/Table.svelte';
  import Tools from './play/Tools.svelte';
  import Turn from './play/Turn.svelte';

  const { session, ending }: PlayProps = $props();

  const match = new LiveMatch(untrack(() => session) as SnakesSession);
  let oddsShown = $state(recall('odds', true));

  /** The turn has been seen to come to this device from another. */
  const summoned = $derived.by(() => {
    const { moving, state: seen, throws } = match.stage;
    const own = session.room.you.seats;
    return (
      !moving &&
      seen.winner === null &&
      own.includes(seen.turn) &&
      !own.includes(throws.at(-1)?.seat ?? -1)
    );
  });

  $effect(() => {
    if (!summoned) return;
    untrack(() => {
      playSound('turn');
      vibrate();
    });
  });
</script>

{#snippet die()}<Die thrown={match.stage.throws.at(-1)} stage={match.stage} />{/snippet}

<Table {match} {oddsShown} {ending}>
  <div class="row">
    {#if session.room.you.seats.length === 0}{@render die()}{/if}
    <Turn {match} />
    <Tools {match} {oddsShown} ontoggle={() => remember('odds', (oddsShown = !oddsShown))} />
  </div>
  {#if session.room.you.seats.length > 0}
    <div class="row">{@render die()}<RollButton {match} /></div>
  {/if}
</Table>

<style>
  .row {
    display: flex;
    gap: 0.75em;
    align-items: center;
    padding-inline: 2px;
  }
</style>
