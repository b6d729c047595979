<!-- The week's totals, and who won the weeks before. -->
<script lang="ts">
  import { t } from '../../messages/index.ts';
  import { addDays, mondayOf, type Group } from '../../rules/index.ts';
  import { datesInWords } from '../calendar-dates.ts';
  import ScoreTable from '../ScoreTable.svelte';

  const { group }: { group: Group } = $props();

  const monday = $derived(mondayOf(group.date));
  const rows = $derived(
    group.members
      .map(({ name, you, week }) => ({ name, you, score: week }))
      .sort((one, other) => other.score - one.score),
  );
</script>

<section class="card stack" aria-labelledby="group-week">
  <div class="line">
    <h2 id="group-week">{t('group.week')}</h2>
    <span class="soft" translate="no">{datesInWords(monday, group.date)}</span>
  </div>
  <ScoreTable {rows} />
</section>

{#if group.weeks.length > 0}
  <section class="card stack" aria-labelledby="group-winners">
    <h2 id="group-winners">{t('group.winners')}</h2>
    <ul class="stack">
      {#each group.weeks as week (week.monday)}
        <li>
          <small class="soft" translate="no"
            >{datesInWords(week.monday, addDays(week.monday, 6))}</small
          >
          <p>
            {t(week.ended ? 'group.won' : 'group.leads', {
              names: week.winners,
              count: week.winners.length,
              points: week.points,
            })}
          </p>
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  .line {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 var(--space-3);
  }

  ul {
    padding: 0;
    list-style: none;
  }

  p {
    font-weight: 700;
    overflow-wrap: anywhere;
  }
</style>
