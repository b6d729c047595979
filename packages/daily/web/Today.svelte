<!-- The day's card, with its one next action: play, resume or share. -->
<script lang="ts">
  import Button from '@tumbletile/ui/Button.svelte';
  import { myName } from '@tumbletile/ui/guest/name.ts';

  import Sentence from '@tumbletile/ui/Sentence.svelte';
  import { rankName, rankOf } from '@tumbletile/words/rules';
  import RankMeter from '@tumbletile/words/web/play/RankMeter.svelte';
  import { t } from '../messages/index.ts';
  import { addDays } from '../rules/index.ts';
  import { dateInWords } from './dates.ts';
  import { openRoom, type DailyPageContent } from './daily-requests.ts';
  import FirstTry from './FirstTry.svelte';
  import { preferLanguage } from './puzzle-language.ts';
  import { todayIn } from './puzzle-page.ts';
  import ShareResult from './ShareResult.svelte';
  import TitleCard from './TitleCard.svelte';

  const { daily, archive, clockIsWrong }: Omit<DailyPageContent, 'groups'> = $props();

  const { date, total, yours, options } = $derived(daily);
  const language = $derived(options.language ?? 'en');
  const score = $derived(yours?.score ?? null);
  const rank = $derived(score === null ? null : rankOf(score, total).reached);
  const yesterday = $derived(addDays(archive.today, -1));
  const unfinished = $derived(
    date !== yesterday &&
      archive.history.some((tried) => tried.date === yesterday && tried.score === null),
  );

  /** The server picks the room: an abandoned try's expires in the end, and practice is left. */
  function play(day: string, name = myName()): Promise<void> {
    preferLanguage(language);
    return openRoom(`/api/dailies/${day}/play?language=${language}`, name);
  }
</script>

<TitleCard word={rank ? rankName(rank) : t('daily.tiles')} lit={rank !== null}>
  <div>
    <h1>{t('daily.title')}</h1>
    <p class="soft"><time translate="no" datetime={date}>{dateInWords(date, 'full')}</time></p>
  </div>
  {#if clockIsWrong}
    <p class="notice">{t('daily.wrong-clock')}</p>
  {/if}
  {#if date > archive.today}
    <p class="notice">
      {t(date === addDays(archive.today, 1) ? 'daily.ahead.one' : 'daily.ahead.two')}
    </p>
  {/if}
  {#if score !== null}
    <p class="score"><Sentence parts={t.parts('daily.scored', { score, total })} /></p>
    <RankMeter {score} {total} />
    <ShareResult {date} {language} {score} {total} words={yours?.words ?? []} />
    <Button onclick={() => play(date)}>{t('daily.practise')}</Button>
    {#if date === archive.today}<small class="soft">{t('daily.next')}</small>{/if}
  {:else if yours}
    <p>{t('daily.under-way')}</p>
    <Button kind="primary" large onclick={() => play(date)}>{t('daily.resume')}</Button>
  {:else}
    <p>
      {t('daily.intro', { tiles: options.tiles, total })}
      {t(daily.ended ? 'daily.intro.past' : 'daily.intro.counts')}
    </p>
    <FirstTry {language} hasRecord={archive.history.length > 0} play={(name) => play(date, name)} />
  {/if}
  {#if date !== archive.today}<Button kind="quiet" href={todayIn(language)}
      >{t('daily.go-to-today')}</Button
    >{/if}
  {#if unfinished}
    <Button kind="quiet" onclick={() => play(yesterday)}>{t('daily.finish-yesterday')}</Button>
  {/if}
</TitleCard>

<style>
  .score {
    font: 500 var(--text-l) var(--font-display);
  }

  .score :global(strong) {
    color: var(--accent);
    font-weight: 600;
  }

  .notice {
    padding: var(--space-2);
    border-radius: var(--radius-s);
    background: var(--paper-sunken);
    font-size: var(--text-s);
  }
</style>
