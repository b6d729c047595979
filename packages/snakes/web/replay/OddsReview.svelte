<script lang="ts">
  import type { Replay } from '@tumbletile/engine';
  import Disclosure from '@tumbletile/ui/Disclosure.svelte';
  import Name from '@tumbletile/ui/Name.svelte';
  import PlayerToken from '@tumbletile/ui/PlayerToken.svelte';
  import { t } from '../../messages/index.ts';
  import { namesOf, withoutTimeouts } from '../match-events.ts';
  import { biggestSwing, describeSwing, oddsHistory } from '../odds/odds-history.ts';
  import OddsChart from '../odds/OddsChart.svelte';
  import { eventsOf, startOf } from './replay-events.ts';

  const { replay }: { replay: Replay; seats: readonly number[] } = $props();

  const history = $derived(oddsHistory(startOf(replay), withoutTimeouts(eventsOf(replay))));
  const swing = $derived(biggestSwing(history));
</script>

<section class="card stack" aria-label={t('snakes.odds.review')}>
  <h2>{t('snakes.odds.review')}</h2>
  {#if swing}
    <p>
      <b>{t('snakes.swing')}</b>
      {describeSwing(swing, namesOf(replay.seats)[swing.move.seat] ?? '')}
    </p>
  {/if}
  <Disclosure label={t('snakes.odds.chart')}>
    <OddsChart {history} {swing} />
    <ul>
      {#each replay.seats as { name }, seat (seat)}
        <li><PlayerToken {seat} size="1.1em" /><Name {name} clip /></li>
      {/each}
    </ul>
  </Disclosure>
</section>

<style>
  section {
    gap: var(--space-1);
    padding-bottom: var(--space-2);
    text-align: start;
  }

  ul,
  li {
    display: flex;
    gap: var(--space-1);
    align-items: center;
    min-width: 0;
    padding: 0;
  }

  ul {
    flex-wrap: wrap;
    column-gap: var(--space-4);
    font-size: var(--text-s);
    font-weight: 700;
  }
</style>
