<script lang="ts">
  import { router } from '@tumbletile/ui/app/router.svelte.ts';
  import Button from '@tumbletile/ui/Button.svelte';
  import Disclosure from '@tumbletile/ui/Disclosure.svelte';
  import Fetched from '@tumbletile/ui/Fetched.svelte';
  import Page from '@tumbletile/ui/Page.svelte';
  import ErrorScreen from '@tumbletile/ui/ErrorScreen.svelte';
  import { isWordLanguage, type WordLanguage } from '@tumbletile/words/rules';
  import BestLine from '@tumbletile/words/web/review/BestLine.svelte';
  import WordsMade from '@tumbletile/words/web/WordsMade.svelte';
  import { onMount } from 'svelte';
  import { t } from '../messages/index.ts';
  import Archive from './Archive.svelte';
  import { localDate } from './dates.ts';
  import {
    explainOffline,
    fetchArchive,
    fetchPuzzle,
    type DailyPageContent,
  } from './daily-requests.ts';
  import GroupCards from './groups/GroupCards.svelte';
  import NewGroup from './groups/NewGroup.svelte';
  import { hasChosenLanguage, preferLanguage, preferredLanguage } from './puzzle-language.ts';
  import { todayIn } from './puzzle-page.ts';
  import PuzzleLanguage from './PuzzleLanguage.svelte';
  import Record from './Record.svelte';
  import Standings from './Standings.svelte';
  import Today from './Today.svelte';

  const { date }: { date?: string } = $props();

  /** A link to a date is to one puzzle for everyone, so there the device's language has no say. */
  function languageInAddress(): WordLanguage {
    const asked = new URLSearchParams(location.search).get('language');
    return isWordLanguage(asked) ? asked : date ? 'en' : preferredLanguage();
  }

  /** Another language may have had no puzzle on a past date, so a change leads to today's. */
  function changeLanguage(chosen: WordLanguage): void {
    preferLanguage(chosen);
    router.go(todayIn(chosen), { replace: !date });
    if (!date) language = chosen;
  }

  /** Someone with a streak in English would lose it by being started on another daily. */
  async function load(wanted: WordLanguage, day: string): Promise<DailyPageContent> {
    const isGuess = wanted !== 'en' && !date && !location.search && !hasChosenLanguage();
    if (!isGuess || (await fetchArchive('en', day)).streak.current === 0)
      return fetchPuzzle(wanted, date, day);
    changeLanguage('en');
    return fetchPuzzle('en', date, day);
  }

  let language = $state(languageInAddress());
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
  {#snippet actions()}<PuzzleLanguage {language} onchange={changeLanguage} />{/snippet}
  <Fetched
    failure={t('daily.not-arrived')}
    load={() => load(language, today).catch(explainOffline)}
  >
    {#snippet children({ daily, archive, groups, clockIsWrong })}
      <div class="columns">
        <div class="stack">
          <GroupCards {groups} date={daily.date} {language} />
          <Today {daily} {archive} {clockIsWrong} />
          <NewGroup {language} />
          {#if daily.solution}
            <section class="card solution" aria-label={t('daily.solution')}>
              <Disclosure label={t('daily.solution.show')}>
                <WordsMade
                  {language}
                  words={daily.solution.words}
                  label={t('daily.solution.words')}
                />
                <BestLine deck={daily.solution.deck} line={daily.solution} rules={daily.options} />
              </Disclosure>
            </section>
          {/if}
          <Standings {daily} />
        </div>
        <div class="stack">
          <Record {archive} {language} />
          {#if archive.lastChallengeResult}<Button wide href="challenges"
              >{t('challenge.yours')}</Button
            >{/if}
          <Archive {archive} {language} shown={daily.date} />
        </div>
      </div>
    {/snippet}
    {#snippet missing(reason)}
      <ErrorScreen title={t('daily.missing')}>
        {reason}
        {#snippet more()}<Button kind="primary" href={todayIn(language)}>{t('daily.today')}</Button
          >{/snippet}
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
    .stack:first-child > :global(div.card),
    .stack:last-child > :global(:last-child) {
      flex: 1;
    }
  }
</style>
