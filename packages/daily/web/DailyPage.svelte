<script lang="ts">
  import Button from '@tumbletile/ui/Button.svelte';
  import Disclosure from '@tumbletile/ui/Disclosure.svelte';
  import Fetched from '@tumbletile/ui/Fetched.svelte';
  import Page from '@tumbletile/ui/Page.svelte';
  import ErrorScreen from '@tumbletile/ui/ErrorScreen.svelte';
  import BestLine from '@tumbletile/words/web/review/BestLine.svelte';
  import WordsMade from '@tumbletile/words/web/WordsMade.svelte';
  import { onMount } from 'svelte';
  import { t } from '../messages/index.ts';
  import Archive from './Archive.svelte';
  import { localDate } from './dates.ts';
  import { fetchPuzzle } from './daily-requests.ts';
  import Record from './Record.svelte';
  import Standings from './Standings.svelte';
  import Today from './Today.svelte';

  const { date }: { date?: string } = $props();

  let today = $state(localDate(new Date()));

  // A page that is left open overnight, on a screen or in a pocket, turns to the new day.
  const updateToday = (): void => void (today = localDate(new Date()));
  onMount(() => {
    const timer = setInterval(updateToday, 60_000);
    return () => clearInterval(timer);
  });
</script>

<svelte:document onvisibilitychange={updateToday} />

<Page title={t('daily.title')} wide>
  <Fetched noun="puzzle" load={() => fetchPuzzle(date, today)}>
    {#snippet children({ daily, archive, clockIsWrong })}
      <div class="columns">
        <div class="stack">
          <Today {daily} {archive} {clockIsWrong} />
          {#if daily.solution}
            <section class="card solution" aria-label={t('daily.solution')}>
              <Disclosure label={t('daily.solution.show')}>
                <WordsMade words={daily.solution.words} label={t('daily.solution.words')} />
                <BestLine deck={daily.solution.deck} line={daily.solution} rules={daily.options} />
              </Disclosure>
            </section>
          {/if}
          <Standings {daily} />
        </div>
        <div class="stack">
          <Record {archive} />
          <Archive {archive} shown={daily.date} />
        </div>
      </div>
    {/snippet}
    {#snippet missing(reason)}
      <ErrorScreen title={t('daily.missing')}>
        {reason}
        {#snippet more()}<Button kind="primary" href="daily">{t('daily.today')}</Button>{/snippet}
      </ErrorScreen>
    {/snippet}
  </Fetched>
</Page>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr));
    gap: var(--space-4);
  }

  .solution {
    padding-block: var(--space-2);
  }

  .columns > .stack {
    gap: var(--space-4);
  }

  @media (min-width: 56rem) and (min-height: 44rem) {
    .columns {
      --text-m: clamp(1rem, 2.2dvh, 1.25rem);
      align-items: start;
    }

    .columns > .stack {
      display: flex;
      flex-direction: column;
      min-height: calc(100dvh - 7rem);
    }

    /* The day's card and the calendar take the spare height. */
    .stack:first-child > :global(:first-child),
    .stack:last-child > :global(:last-child) {
      flex: 1;
    }
  }
</style>
