<!-- The review: a seat's game beside the best that is known for its deck. -->
<script lang="ts">
  import type { Replay } from '@tumbletile/engine';
  import Bar from '@tumbletile/ui/Bar.svelte';
  import Button from '@tumbletile/ui/Button.svelte';
  import Disclosure from '@tumbletile/ui/Disclosure.svelte';
  import Sentence from '@tumbletile/ui/Sentence.svelte';
  import { t } from '../../messages/index.ts';
  import { points, type WordsReplay } from '../../rules/index.ts';
  import type { Review as Analysis } from '../../solver/index.ts';
  import { askForReview } from '../advice.ts';
  import { onDemand } from '../on-demand.ts';
  import WordsMade from '../WordsMade.svelte';
  import { deckOf, eventsOf, positionAfter } from './replay-position.ts';
  import TurningPoint from './TurningPoint.svelte';

  const props: { replay: Replay; seats: readonly number[] } = $props();

  const BestLine = onDemand(() => import('./BestLine.svelte'));

  const replay = $derived(props.replay as WordsReplay);
  const id = $derived(replay.id);
  const { language } = $derived(replay.options);
  const own = $derived(props.seats.find((seat) => seat < replay.seats.length));
  /** Someone who did not play is shown the winner's game. */
  const seat = $derived(own ?? replay.result.standings[0]?.[0] ?? 0);
  const name = $derived(replay.seats[seat]?.name ?? '');
  const helped = $derived(Boolean(replay.helped));
  const { score, made } = $derived(positionAfter(deckOf(replay), eventsOf(replay, seat)).board);

  const fetchReview = (): Promise<Analysis> => askForReview({ id }, seat);
  let review = $derived(fetchReview());
</script>

<section class="card stack" aria-label={t('words.review.title')}>
  <h2>{t('words.review.title')}</h2>
  {#await review}
    <p class="soft waiting">{t('words.review.looking')}</p>
  {:then { deck, best, line, turningPoints = [] }}
    <p>
      <Sentence
        parts={own === undefined
          ? t.parts('words.review.they-scored', { name, score, helped })
          : t.parts('words.review.you-scored', { score, helped })}
      />
      <Sentence
        parts={t.parts(score >= best.score ? 'words.review.best-too' : 'words.review.best', best)}
      />
    </p>
    <Bar share={best.score ? score / best.score : 1} colour="var(--accent)" />
    <div class="sides">
      <div class="stack">
        <h3>
          {t(own === undefined ? 'words.review.their-words' : 'words.review.your-words')}
          <small class="soft">{points(score)}</small>
        </h3>
        <WordsMade words={made} {language} label={t('words.review.words-played')} />
        {#if made.length === 0}<p class="soft">{t('words.review.none')}</p>{/if}
      </div>
      <div class="stack">
        <h3>{t('words.review.best-line')} <small class="soft">{points(line.score)}</small></h3>
        <WordsMade words={line.words} {language} label={t('words.review.best-words')} />
        {#if line.words.length === 0}<p class="soft">{t('words.review.none')}</p>{/if}
      </div>
    </div>
    {#if line.score < best.score}<small class="soft">{t('words.review.everyday')}</small>{/if}
    {#if line.words.length > 0}
      {#if (language ?? 'en') === 'en'}<small class="soft">{t('words.meaning.tap')}</small>{/if}
      <Disclosure label={t('words.review.watch')}
        ><BestLine {deck} {line} rules={replay.options} /></Disclosure
      >
    {/if}
    {#if turningPoints.length > 0}
      <h3>{t('words.turning.title')}</h3>
      <ol class="stack" aria-label={t('words.turning.title')}>
        {#each turningPoints as point (point.move)}
          <TurningPoint {replay} {seat} {point} own={own !== undefined} />
        {/each}
      </ol>
    {/if}
  {:catch error}
    <p class="soft">{error.message}</p>
    <Button onclick={() => (review = fetchReview())}>{t('words.review.retry')}</Button>
  {/await}
</section>

<style>
  section {
    --bar: 10px;
    text-align: start;
  }

  .waiting {
    min-height: 12rem;
  }

  .sides {
    --wrap-flow: column;
    --word-tile: max(1.625rem, min(2.4vw, 4.2dvh));
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-3);
  }

  ol {
    padding: 0;
    list-style: none;
  }

  h3 small {
    display: block;
    font: 700 var(--text-s) var(--font-text);
  }
</style>
