<!-- Your score, and what to measure it against: the ranks, rivals or the class. -->
<script lang="ts">
  import { t } from '../../messages/index.ts';
  import Clock from '../race/Clock.svelte';
  import { describeClassProgress, racersIn } from '../race/racers.ts';
  import Rivals from '../race/Rivals.svelte';
  import { useWordsSession } from '../session.ts';
  import RankMeter from './RankMeter.svelte';

  const { seat, score, tag }: { seat: number; score: number; tag?: string } = $props();
  const session = useWordsSession();

  const { view, helped, settings } = $derived(session.room);
  const racers = $derived(racersIn(session));
  const rivals = $derived(racers.filter((racer) => racer.seat !== seat));
</script>

<div class="status">
  <div class="row">
    <p class="score" role="group" aria-label={t('words.play.your-score')}>
      {#key score}<b data-score>{score}</b>{/key}
      <small>{t('words.play.points-unit', { count: score })}</small>
    </p>
    {#if settings.supervised}
      <p class="note class">{describeClassProgress(racers)}</p>
    {:else if view?.total}
      <RankMeter {score} total={view.total} />
    {/if}
    <Clock />
    {#if rivals.length > 0 && !settings.supervised}<Rivals {rivals} />{/if}
  </div>
  {#if helped || tag}
    <p class="note tags">
      {#if tag}<span>{tag}</span>{/if}
      {#if helped}<span>{t('words.play.helped')}</span>{/if}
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

  @keyframes swell {
    40% {
      scale: 1.3;
    }
  }
</style>
