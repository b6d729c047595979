<script lang="ts">
  import Loading from '@tumbletile/ui/Loading.svelte';
  import { t } from '../messages/index.ts';
  import type { MatchDays, Overview } from '../rules/index.ts';
  import type { Admin } from './admin.svelte.ts';
  import Finder from './Finder.svelte';
  import Health from './Health.svelte';
  import { Latest } from './latest.svelte.ts';
  import MatchChart from './MatchChart.svelte';
  import NoticeForm from './NoticeForm.svelte';
  import RoomList from './RoomList.svelte';
  import Section from './Section.svelte';

  const { admin }: { admin: Admin } = $props();

  const REFRESH_MS = 10_000;
  const utcOffset = -new Date().getTimezoneOffset();

  let ticks = $state(0);
  const round = $derived(ticks + admin.changes);
  const ask = <Body,>(path: string, _round: number): Promise<Body> => admin.request('GET', path);
  const overview = new Latest(() => ask<Overview>('overview', round));
  const matches = new Latest(() => ask<MatchDays>(`matches?utcOffset=${utcOffset}`, round));

  $effect(() => {
    const timer = setInterval(() => document.hidden || ticks++, REFRESH_MS);
    return () => clearInterval(timer);
  });
</script>

{#if overview.problem}<p class="problem" role="alert">{overview.problem}</p>{/if}
{#if overview.value}
  <div class="columns">
    <div class="column">
      <Section title={t('admin.now.title')}>
        {#if overview.value.rooms === 0}
          <p class="soft">{t('admin.now.no-one')}</p>
        {:else}
          <p class="figure">
            {t('admin.now.count', { people: overview.value.people, rooms: overview.value.rooms })}
          </p>
          <RoomList {admin} query="occupied=true" {round} />
        {/if}
      </Section>
      <Section title={t('admin.find.title')}><Finder {admin} /></Section>
    </div>
    <div class="column">
      <Section title={t('admin.notice.title')}
        ><NoticeForm {admin} notice={overview.value.notice} /></Section
      >
      {#if matches.value}
        <Section title={t('admin.chart.title')}><MatchChart days={matches.value.days} /></Section>
      {/if}
      <Health overview={overview.value} />
    </div>
  </div>
{:else if !overview.problem}
  <Loading instead="content" />
{/if}

<style>
  .columns,
  .column {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
    align-content: start;
  }

  @media (min-width: 50rem) {
    .columns {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }

  .figure {
    color: var(--good);
    font: 600 var(--text-l) var(--font-display);
  }

  .problem {
    color: var(--accent);
    font-weight: 700;
  }
</style>
