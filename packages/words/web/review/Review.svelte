<!-- The review: a seat's game beside the best that is known for its deck. -->
<script lang="ts">
  import type { Replay } from '@tumbletile/engine';
  import Bar from '@tumbletile/ui/Bar.svelte';
  import Button from '@tumbletile/ui/Button.svelte';
  import Disclosure from '@tumbletile/ui/Disclosure.svelte';
  import { request } from '@tumbletile/ui/guest/api.ts';
  import Name from '@tumbletile/ui/Name.svelte';
  import { points, type WordsReplay } from '../../rules/index.ts';
  import type { Review as Analysis } from '../../solver/index.ts';
  import WordsMade from '../WordsMade.svelte';
  import BestLine from './BestLine.svelte';
  import { deckOf, eventsOf, positionAfter } from './replay-position.ts';

  const props: { replay: Replay; seats: readonly number[] } = $props();

  const replay = $derived(props.replay as WordsReplay);
  const id = $derived(replay.id);
  const own = $derived(props.seats.find((seat) => seat < replay.seats.length));
  /** Someone who did not play is shown the winner's game. */
  const seat = $derived(own ?? replay.result.standings[0]?.[0] ?? 0);
  const name = $derived(own === undefined ? (replay.seats[seat]?.name ?? '') : 'You');
  const { score, made } = $derived(positionAfter(deckOf(replay), eventsOf(replay, seat)).board);

  const fetchReview = (): Promise<Analysis> => request('GET', `/api/replays/${id}/review`);
  let review = $derived(fetchReview());
</script>

<section class="card stack" aria-label="Review">
  <h2>Review</h2>
  {#await review}
    <p class="soft waiting">Looking for the best line…</p>
  {:then { deck, best, line }}
    <p>
      <Name {name} /> scored <b>{score}</b>{replay.helped ? ', with hints' : ''}. The best
      {best.optimal ? 'possible' : 'known'} is <b>{best.score}</b>{score >= best.score
        ? ' too!'
        : '.'}
    </p>
    <Bar share={best.score ? score / best.score : 1} colour="var(--accent)" />
    <div class="sides">
      <div class="stack">
        <h3>
          {own === undefined ? 'Their words' : 'Your words'}
          <small class="soft">{points(score)}</small>
        </h3>
        <WordsMade words={made} label="Words played" />
        {#if made.length === 0}<p class="soft">None.</p>{/if}
      </div>
      <div class="stack">
        <h3>Best line <small class="soft">{points(line.score)}</small></h3>
        <WordsMade words={line.words} label="Words of the best line" />
        {#if line.words.length === 0}<p class="soft">None.</p>{/if}
      </div>
    </div>
    {#if line.score < best.score}<small class="soft">The best line keeps to everyday words.</small
      >{/if}
    {#if line.words.length > 0}
      <Disclosure label="Watch the best line"
        ><BestLine {deck} {line} rules={replay.options} /></Disclosure
      >
    {/if}
  {:catch error}
    <p class="soft">{error.message}</p>
    <Button onclick={() => (review = fetchReview())}>Try again</Button>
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

  h3 small {
    display: block;
    font: 700 var(--text-s) var(--font-text);
  }
</style>
