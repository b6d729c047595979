<script lang="ts">
  import { publicLink } from '@tumbletile/ui/app/server.svelte.ts';
  import Toggle from '@tumbletile/ui/Toggle.svelte';
  import Clock from '@tumbletile/words/web/race/Clock.svelte';
  import { useWordsSession } from '@tumbletile/words/web/session.ts';
  import { Round } from '../round.svelte.ts';
  import ClassProgress from './ClassProgress.svelte';
  import Ranking from './Ranking.svelte';
  import PupilNames from './PupilNames.svelte';
  import JoinInstructions from './JoinInstructions.svelte';

  const session = useWordsSession();
  const round = new Round(session);

  const { phase, match } = $derived(session.room);
  const address = $derived(publicLink('').replace(/^https?:\/\/|\/$/g, ''));
  let ranking = $state(false);
</script>

<div class="projector">
  {#if phase === 'lobby'}
    {#if round.closed}
      <h1 class="ready">Ready for round {match}</h1>
    {:else}
      <JoinInstructions code={session.code} {address} />
    {/if}
    <PupilNames />
  {:else}
    <div class="top">
      <h1>Round {match}{phase === 'finished' ? ' is over' : ''}</h1>
      <Clock />
      {#if !round.closed}
        <p>
          <span class="soft">Join at <span translate="no">{address}</span> with</span>
          <b translate="no">{session.code}</b>
        </p>
      {/if}
    </div>
    <ClassProgress {round} />
    {#if ranking}<Ranking racers={round.racers} />{:else}<PupilNames />{/if}
    <div class="switch">
      <Toggle label="Show ranking" checked={ranking} onchange={(on) => (ranking = on)} />
    </div>
  {/if}
</div>

<style>
  .projector {
    display: flex;
    flex-direction: column;
    justify-content: safe center;
    gap: 1em;
    width: min(100%, 54em);
    margin-inline: auto;
    padding: 0.8em 1.2em;
    font-size: max(1rem, min(1.8vw, 3.2dvh));
  }

  .top {
    display: flex;
    margin-top: auto;
    flex-wrap: wrap;
    gap: 0 1em;
    align-items: baseline;
    justify-content: space-between;
  }

  h1 {
    font-size: 2em;
  }

  .ready {
    text-align: center;
  }

  b {
    font: 600 1.5em var(--font-display);
    letter-spacing: 0.08em;
  }

  .switch {
    margin: auto 0 0 auto;
    font-size: 1rem;
  }
</style>
