<!-- Your score, and what to measure it against: the ranks, a challenge, rivals or the class. -->
<script lang="ts">
  import Name from '@tumbletile/ui/Name.svelte';
  import Clock from '../race/Clock.svelte';
  import { racersIn, togetherOf } from '../race/racers.ts';
  import Rivals from '../race/Rivals.svelte';
  import type { WordsSession } from '../session.ts';
  import RankMeter from './RankMeter.svelte';

  const { session, seat, score }: { session: WordsSession; seat: number; score: number } = $props();

  const { view, deal, helped, settings } = $derived(session.room);
  const racers = $derived(racersIn(session));
  const rivals = $derived(racers.filter((racer) => racer.seat !== seat));
</script>

<div class="status">
  <div class="row">
    <p class="score" role="group" aria-label="Your score">
      {#key score}<b data-purse>{score}</b>{/key}
      <small>{score === 1 ? 'point' : 'points'}</small>
    </p>
    {#if settings.supervised}
      <p class="note class">Class: {togetherOf(racers)}</p>
    {:else if view?.total}
      <RankMeter {score} total={view.total} />
    {/if}
    <Clock {session} />
    {#if rivals.length > 0 && !settings.supervised}<Rivals {rivals} />{/if}
  </div>
  {#if helped || deal?.kind === 'daily' || deal?.kind === 'challenge'}
    <p class="note tags">
      {#if deal?.kind === 'daily'}
        <span>{deal.counts ? 'Daily puzzle: this try counts' : 'Daily puzzle: practice'}</span>
      {:else if deal?.kind === 'challenge'}
        <span class={{ beaten: score > deal.score }}>
          {score > deal.score ? 'You have beaten' : 'To beat:'}
          {deal.score} by <Name name={deal.from} />
        </span>
      {/if}
      {#if helped}<span>Helped</span>{/if}
    </p>
  {/if}
</div>

<style>
  .status {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: clamp(var(--space-1), 3dvh - 14px, var(--space-3));
  }

  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: inherit;
    column-gap: var(--space-3);
  }

  .score {
    display: grid;
    justify-items: center;
    min-width: 2.75rem;
    line-height: 1;
  }

  b {
    font: 600 var(--score-size, 2rem) / 0.95 var(--font-display);
    animation: swell 0.45s ease-out;
  }

  small,
  .note {
    color: var(--ink-soft);
    font-size: calc(var(--text-s) - 2px);
    font-weight: 700;
  }

  .class {
    flex: 1 1 6rem;
    text-align: end;
    text-wrap: balance;
  }

  .tags {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }

  span {
    padding: 0 var(--space-2);
    border-radius: 1em;
    background: var(--paper-sunken);
  }

  .beaten {
    color: var(--good);
  }

  @keyframes swell {
    40% {
      scale: 1.3;
    }
  }
</style>
