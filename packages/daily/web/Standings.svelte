<script lang="ts">
  import Name from '@tumbletile/ui/Name.svelte';
  import { points } from '@tumbletile/words/rules';
  import type { Daily } from '../rules/index.ts';

  const { daily }: { daily: Daily } = $props();
  const { players, best, place } = $derived(daily.standings);
  const score = $derived(daily.yours?.score ?? null);
</script>

<section class="card stack" aria-labelledby="standings-title">
  <h2 id="standings-title">Standings</h2>
  {#if players === 0}
    <p class="soft">
      {daily.ended ? 'No one finished this puzzle on its day.' : 'No one has finished yet.'}
    </p>
  {:else}
    <table>
      <thead class="visually-hidden">
        <tr><th>Place</th><th>Name</th><th>Points</th></tr>
      </thead>
      <tbody>
        {#each best as row, index (index)}
          <tr class={{ you: row.you }}>
            <td>{row.place}</td>
            <th scope="row"><Name name={row.name} />{row.you ? ' (you)' : ''}</th>
            <td>{row.score}</td>
          </tr>
        {/each}
      </tbody>
    </table>
    <p class="soft">
      {players === 1 ? '1 player has' : `${players} players have`} finished.
      {#if place !== null && score !== null}You are in place {place}, with {points(score)}.{/if}
    </p>
  {/if}
</section>

<style>
  table {
    width: 100%;
    border-spacing: 0;
  }

  tbody > tr > * {
    padding: 6px var(--space-2);
  }

  th {
    width: 100%;
    font-weight: 700;
    text-align: start;
  }

  td {
    font: 600 1.125rem var(--font-display);
    text-align: end;
    white-space: nowrap;
  }

  td:first-child {
    border-radius: var(--radius-s) 0 0 var(--radius-s);
    color: var(--ink-soft);
  }

  td:last-child {
    border-radius: 0 var(--radius-s) var(--radius-s) 0;
  }

  .you > * {
    background: var(--paper-sunken);
  }

  p {
    font-size: var(--text-s);
  }
</style>
