<!-- Names and scores, the best first. -->
<script lang="ts">
  import { t } from '../messages/index.ts';
  import PlayerName from './PlayerName.svelte';

  interface Row {
    name: string;
    score: number;
    you?: boolean;
    note?: string;
  }

  const { rows }: { rows: readonly Row[] } = $props();

  const placeOf = ({ score }: Row): number => rows.findIndex((row) => row.score === score) + 1;
</script>

<table>
  <thead class="visually-hidden">
    <tr
      ><th>{t('daily.standings.place')}</th><th>{t('daily.standings.name')}</th><th
        >{t('daily.standings.points')}</th
      ></tr
    >
  </thead>
  <tbody>
    {#each rows as row, index (index)}
      <tr class={{ you: row.you }}>
        <td>{placeOf(row)}</td>
        <th scope="row">
          <PlayerName name={row.name} you={row.you} />
          {#if row.note}<small class="soft">{row.note}</small>{/if}
        </th>
        <td>{row.score}</td>
      </tr>
    {/each}
  </tbody>
</table>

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
    overflow-wrap: anywhere;
  }

  td {
    font: 600 1.125rem var(--font-display);
    text-align: end;
    white-space: nowrap;
  }

  td:first-child {
    border-start-start-radius: var(--radius-s);
    border-end-start-radius: var(--radius-s);
    color: var(--ink-soft);
  }

  td:last-child {
    border-start-end-radius: var(--radius-s);
    border-end-end-radius: var(--radius-s);
  }

  .you > * {
    background: var(--paper-sunken);
  }

  small {
    display: block;
    font-weight: 500;
  }
</style>
