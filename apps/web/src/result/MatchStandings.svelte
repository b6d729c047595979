<script lang="ts">
  import type { Result } from '@tumbletile/protocol';
  import type { Measure } from '@tumbletile/ui/feature.ts';
  import Name from '@tumbletile/ui/Name.svelte';
  import PlayerToken from '@tumbletile/ui/PlayerToken.svelte';
  import { winnersOf } from './headline.ts';
  import { t } from '../messages/index.ts';

  let {
    result,
    seats,
    measure,
  }: { result: Result; seats: { name: string; wins?: number }[]; measure?: Measure } = $props();

  const column = $derived(
    result.scores ? { title: t('web.result.score'), values: result.scores } : measure,
  );
  const tallied = $derived(seats[0]?.wins !== undefined);
  const rows = $derived(
    result.standings.flatMap((group, index) =>
      group.map((seat) => ({ seat, place: result.standings.slice(0, index).flat().length + 1 })),
    ),
  );
</script>

<table aria-label={t('web.result.standings')}>
  <thead class="soft">
    <tr>
      <th scope="col"><span class="visually-hidden">{t('web.result.place')}</span></th>
      <th scope="col"><span class="visually-hidden">{t('web.result.player')}</span></th>
      {#if column}<th scope="col">{column.title}</th>{/if}
      {#if tallied}<th scope="col">{t('web.result.wins')}</th>{/if}
    </tr>
  </thead>
  <tbody>
    {#each rows as { seat, place } (seat)}
      <tr class={{ first: winnersOf(result).includes(seat) }}>
        <td>{place}</td>
        <th scope="row"
          ><span class="who"
            ><PlayerToken {seat} size="1.4em" /><Name name={seats[seat]?.name ?? ''} clip /></span
          ></th
        >
        {#if column}<td>{column.values[seat]}</td>{/if}
        {#if tallied}<td>{seats[seat]?.wins}</td>{/if}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-spacing: 0 2px;
    font-weight: 800;
    line-height: 1.2;
  }

  thead {
    font-size: min(0.8em, 5vw);
  }

  th,
  td {
    position: relative;
    padding: 0.45em min(0.5em, 2.5vw);
    text-align: center;
    overflow-wrap: normal;
  }

  tbody th {
    width: 100%;
    max-width: 0;
    padding-inline: 0;
    text-align: start;
  }

  .who {
    display: flex;
    gap: 0.5em;
    align-items: center;
  }

  .first > * {
    background: var(--paper-sunken);
  }

  .first > :first-child {
    border-start-start-radius: 0.6em;
    border-end-start-radius: 0.6em;
  }

  .first > :last-child {
    border-start-end-radius: 0.6em;
    border-end-end-radius: 0.6em;
  }
</style>
