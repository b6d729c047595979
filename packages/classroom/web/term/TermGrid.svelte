<!-- Pupils by week, the latest week first, and as many weeks at a time as fit a printed page. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Button from '@tumbletile/ui/Button.svelte';
  import Name from '@tumbletile/ui/Name.svelte';
  import { t } from '../../messages/index.ts';
  import type { Tally, Term } from '../../rules/homework/index.ts';
  import { shortDate } from '../dates.ts';
  import type { OpenClass } from './open-class.svelte.ts';

  const { open, term }: { open: OpenClass; term: Term } = $props();

  const WEEKS_SHOWN = 13;

  let skipped = $state(0);
  const weeks = $derived([...term.weeks.entries()].reverse().slice(skipped, skipped + WEEKS_SHOWN));
  const rows = $derived(new Map(term.pupils.map(({ id, weeks }) => [id, weeks])));

  type Cell = Tally & { total: number; label: string };

  function cellOf(tally: Tally): Cell {
    const total = tally.known + tally.missed + tally.unseen;
    return { ...tally, total, label: t('term.grid.cell', tally) };
  }
</script>

{#snippet cell({ known, missed, unseen, total, label }: Cell)}
  <div role="img" aria-label={label} title={label}>
    <span class={{ soft: unseen === total, all: known === total }} dir="ltr">
      {#if known === total}<Check size="1em" strokeWidth={3.5} />{total}
      {:else}{unseen === total ? '–' : `${known}/${total}`}{/if}
    </span>
    <span class="bar">
      <i class="known" style:flex={known}></i>
      <i class="missed" style:flex={missed}></i>
      <i style:flex={unseen}></i>
    </span>
  </div>
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<section aria-label={t('term.grid.title')} tabindex="0">
  <table>
    <thead>
      <tr>
        <th scope="col">{t('term.pupil')}</th>
        {#each weeks as [, monday] (monday)}
          <th scope="col"><time datetime={monday} translate="no">{shortDate(monday)}</time></th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each open.pupils as { id, name } (id)}
        <tr>
          <th scope="row"><a href="{open.page}/{id}"><Name {name} clip /></a></th>
          {#each weeks.map(([index]) => rows.get(id)?.[index]) as tally, index (index)}
            <td
              >{#if tally}{@render cell(cellOf(tally))}{/if}</td
            >
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</section>
{#if weeks.length > 0}
  <p class="key">
    <span><i class="known"></i>{t('term.state.known')}</span>
    <span><i class="missed"></i>{t('term.state.missed')}</span>
    <span><i></i>{t('term.state.unseen')}</span>
    {#if term.weeks.length > WEEKS_SHOWN}
      <Button kind="quiet" unavailable={skipped === 0} onclick={() => (skipped -= WEEKS_SHOWN)}>
        {t('term.grid.later')}
      </Button>
      <Button
        kind="quiet"
        unavailable={skipped + WEEKS_SHOWN >= term.weeks.length}
        onclick={() => (skipped += WEEKS_SHOWN)}>{t('term.grid.earlier')}</Button
      >
    {/if}
  </p>
{/if}

<style>
  section {
    overflow-x: auto;
  }

  table {
    border-spacing: 0;
  }

  th,
  td {
    padding: 0 var(--space-2);
    border-bottom: 1px solid var(--line);
    text-align: center;
    white-space: nowrap;
  }

  thead th {
    padding-block: var(--space-1);
    color: var(--ink-soft);
    font-size: var(--text-s);
  }

  th:first-child {
    position: sticky;
    inset-inline-start: 0;
    padding-inline-start: 3px;
    background: var(--paper-raised);
    text-align: start;
  }

  a {
    display: flex;
    align-items: center;
    min-width: 5rem;
    max-width: min(12rem, 34vw);
    min-height: var(--target);
  }

  div {
    display: grid;
    gap: 2px;
    min-width: 3.2rem;
    font-weight: 700;
  }

  .all {
    display: flex;
    gap: 2px;
    align-items: center;
    justify-content: center;
    color: var(--good);
  }

  .bar {
    display: flex;
    overflow: hidden;
    border-radius: 9px;
  }

  i {
    height: 6px;
    background: var(--line);
    forced-color-adjust: none;
    print-color-adjust: exact;
  }

  .known {
    background: var(--good);
  }

  .missed {
    background: repeating-linear-gradient(120deg, var(--accent) 0 3px, var(--ivory) 3px 5px);
  }

  .key,
  .key span {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-4);
    align-items: center;
    font-size: var(--text-s);
  }

  .key span {
    gap: var(--space-1);
  }

  .key i {
    width: 20px;
  }

  @media print {
    section {
      overflow: visible;
      font-size: 8pt;
    }

    th,
    td,
    thead th {
      padding: 1px 3px;
      font-size: inherit;
    }

    th:first-child {
      background: none;
    }

    a,
    div {
      min-width: 2.2rem;
      min-height: 0;
      color: inherit;
      text-decoration: none;
    }
  }
</style>
