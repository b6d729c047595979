<script lang="ts">
  import Countdown from '@tumbletile/ui/Countdown.svelte';
  import Name from '@tumbletile/ui/Name.svelte';
  import PlayerToken from '@tumbletile/ui/PlayerToken.svelte';
  import Sentence from '@tumbletile/ui/Sentence.svelte';
  import { t } from '../../messages/index.ts';
  import type { LiveMatch } from './live-match.svelte.ts';

  /** Where it is `narrow`, the name matters more than the clock, which goes under it. */
  const { match, narrow }: { match: LiveMatch; narrow?: boolean } = $props();

  const { room, deadline } = $derived(match.session);
  const seat = $derived(match.animator.state.turn);
  /** A device with several seats has to be told which of them is meant. */
  const yours = $derived(room.you.seats.length === 1 && room.you.seats[0] === seat);
</script>

{#snippet player(name: string)}<Name {name} clip />{/snippet}

<div class={['turn', { narrow }]}>
  <PlayerToken {seat} size="1.2em" />
  <p>
    {#if yours}{t('snakes.turn.yours')}{:else}<Sentence
        parts={t.parts('snakes.turn', { name: room.seats[seat]?.name ?? '' })}
        {player}
      />{/if}
  </p>
  {#if deadline !== null && !match.animator.moving}<span class="clock"
      ><Countdown {deadline} /></span
    >{/if}
</div>

<style>
  .turn {
    display: flex;
    flex: 1 1 auto;
    gap: 0.35em;
    align-items: center;
    min-width: 0;
    font: 600 min(1.3em, 8.5cqw) / 1.25 var(--font-display);
  }

  p {
    display: flex;
    min-width: 0;
    white-space: pre;
  }

  .narrow {
    flex-wrap: wrap;
    row-gap: 0;
    font-size: min(1.1em, 4.6cqw);
  }

  .narrow p {
    max-width: calc(100% - 1.6em);
  }

  .clock {
    display: flex;
    margin-inline-start: auto;
    font-size: 0.75em;
  }
</style>
