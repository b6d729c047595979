<!-- The race's progress, for a spectator, or for a racer whose own board is over. -->
<script lang="ts">
  import Bar from '@tumbletile/ui/Bar.svelte';
  import Button from '@tumbletile/ui/Button.svelte';
  import { catchFocus } from '@tumbletile/ui/focus.ts';
  import Name from '@tumbletile/ui/Name.svelte';
  import { accepted } from '@tumbletile/ui/toast.svelte.ts';
  import { isOpen, points } from '../../rules/index.ts';
  import Log from '../play/Log.svelte';
  import { listedIn, useWordsSession } from '../session.ts';
  import WordsMade from '../WordsMade.svelte';
  import Clock from './Clock.svelte';
  import { describeClassProgress, progressOf, racersIn } from './racers.ts';
  import Scoreboard from './Scoreboard.svelte';

  const { seat, lines }: { seat: number | null; lines: readonly string[] } = $props();
  const session = useWordsSession();

  const { view, settings, clock } = $derived(session.room);
  const board = $derived(seat === null ? undefined : view?.boards[seat]);
  const racers = $derived(racersIn(session));
  const called = $derived(clock?.kind === 'last-call');
</script>

<section class="stack" aria-label="The race" tabindex="-1" {@attach catchFocus}>
  {#if board && isOpen(board)}
    <h2>You finished with {points(board.score)}</h2>
    <WordsMade words={board.made} listed={listedIn(session)} />
    <p class="soft">Waiting for the others to finish.</p>
  {:else}
    <h2>
      {#if settings.supervised}A round is under way
      {:else if racers.length === 1}<Name name={racers[0]?.name ?? ''} /> is playing solitaire
      {:else}The race is on{/if}
    </h2>
    <p class="soft">Letters stay secret until the match is over.</p>
  {/if}
  <Clock />
  {#if settings.supervised}
    <div class="card stack">
      <Bar share={progressOf(racers)} /><b>Class: {describeClassProgress(racers)}</b>
    </div>
  {:else if board}
    <Scoreboard />
    <Button wide unavailable={called} onclick={() => accepted(session.send({ type: 'last-call' }))}>
      {called ? 'Last call is on' : 'Last call'}
    </Button>
    <small class="soft">After a last call, the race ends once no one has moved for a minute.</small>
  {:else}
    <Scoreboard />
    <div class="log"><Log {lines} /></div>
  {/if}
</section>

<style>
  section {
    --wrap-align: center;
    width: min(100%, 32rem);
    margin: auto;
    padding: var(--space-4) var(--space-3);
    text-align: center;
  }

  h2 {
    font-size: var(--text-xl);
  }

  .log {
    display: grid;
    grid-template-rows: 9rem;
  }
</style>
