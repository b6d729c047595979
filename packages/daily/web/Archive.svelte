<!-- Past puzzles, a month at a time, as a calendar where seven days fit side by side. -->
<script lang="ts">
  import Back from '@lucide/svelte/icons/chevron-left';
  import Forward from '@lucide/svelte/icons/chevron-right';
  import Button from '@tumbletile/ui/Button.svelte';
  import type { WordLanguage } from '@tumbletile/words/rules';
  import { t } from '../messages/index.ts';
  import type { DailyArchive } from '../rules/index.ts';
  import { daysOf, weekdayNames } from './calendar-dates.ts';
  import { dateInWords } from './dates.ts';
  import { pageOf } from './puzzle-page.ts';

  interface Props {
    archive: DailyArchive;
    language: WordLanguage;
    shown: string;
  }

  const { archive, language, shown }: Props = $props();

  const monthOf = (date: string): string => date.slice(0, 7);
  const months = $derived([...new Set(archive.dates.map(monthOf))]);
  let index = $derived(Math.max(0, months.indexOf(monthOf(shown))));
  const month = $derived(months[index] ?? monthOf(shown));
  const days = $derived(daysOf(month).map((day) => ({ ...day, outcome: outcomeOn(day.date) })));

  function outcomeOn(date: string): string | null {
    const result = archive.history.find((played) => played.date === date);
    if (!result) return null;
    return result.score === null ? t('daily.archive.begun') : `${result.score}/${result.total}`;
  }

  function labelOf(date: string, outcome: string | null): string {
    const day = dateInWords(date, 'short');
    return outcome ? t('daily.archive.day', { date: day, outcome }) : day;
  }
</script>

<section class="card stack" aria-labelledby="archive-title">
  <h2 id="archive-title">{t('daily.archive')}</h2>
  <div class="month">
    <Button
      kind="quiet"
      icon
      aria-label={t('daily.archive.earlier')}
      unavailable={index >= months.length - 1}
      onclick={() => index++}
    >
      <Back class="mirrored" />
    </Button>
    <h3 translate="no">{dateInWords(`${month}-01`, 'month')}</h3>
    <Button
      kind="quiet"
      icon
      aria-label={t('daily.archive.later')}
      unavailable={index === 0}
      onclick={() => index--}
    >
      <Forward class="mirrored" />
    </Button>
  </div>
  <ul translate="no">
    {#each weekdayNames() as name, index (index)}<li class="filler weekday" aria-hidden="true">
        {name}
      </li>{/each}
    {#each days as { date, weekday, outcome } (date)}
      {#if archive.dates.includes(date)}
        <li style:--weekday={weekday}>
          <a
            href={pageOf(date, language)}
            class={{ played: outcome }}
            aria-label={labelOf(date, outcome)}
            aria-current={date === shown ? 'page' : undefined}
          >
            {Number(date.slice(-2))}
            {#if outcome}<small>{outcome}</small>{/if}
          </a>
        </li>
      {:else}
        <li class="filler" style:--weekday={weekday} aria-hidden="true">
          {Number(date.slice(-2))}
        </li>
      {/if}
    {/each}
  </ul>
</section>

<style>
  section {
    grid-template-rows: auto auto 1fr;
    container-type: inline-size;
  }

  .month {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin-top: calc(-1 * var(--space-2));
    text-align: center;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(2.875rem, 1fr));
    gap: 9px 6px;
    padding: 0;
    list-style: none;
  }

  a {
    display: grid;
    place-content: center;
    min-height: 2.875rem;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-s);
    color: inherit;
    font: 600 1.125rem / 1 var(--font-display);
    text-align: center;
    text-decoration: none;
  }

  .played {
    border-color: var(--ivory-edge);
    background: var(--ivory);
    box-shadow: 0 3px 0 var(--ivory-edge);
    color: var(--on-ivory);
  }

  [aria-current] {
    border: 2px solid var(--accent);
  }

  small {
    font: 700 0.75rem var(--font-text);
    letter-spacing: -0.02em;
    overflow-wrap: anywhere;
  }

  .filler {
    display: none;
  }

  @container (min-width: 20rem) {
    ul {
      grid-template-columns: repeat(7, minmax(0, 1fr));
      gap: var(--space-1) clamp(2px, 5cqw - 14px, 8px);
    }

    li {
      display: grid;
      grid-column: var(--weekday, auto);
    }

    .filler {
      display: grid;
      place-content: center;
      min-height: 2rem;
      color: var(--ink-soft);
      font-size: var(--text-s);
    }

    .weekday {
      min-height: 0;
      font-weight: 800;
    }
  }
</style>
