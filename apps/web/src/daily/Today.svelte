<!-- The day's card, with its one next action: play, resume or share. -->
<script lang="ts">
  import { points, rankOf } from '@tumbletile/words';
  import RankMeter from '../games/words/play/RankMeter.svelte';
  import TileWord from '../games/words/TileWord.svelte';
  import { myName } from '../guest/name.ts';
  import NameForm from '../guest/NameForm.svelte';
  import Button from '../ui/Button.svelte';
  import { dateInWords } from './calendar.ts';
  import { enter, type Puzzle } from './puzzle.ts';
  import ShareResult from './ShareResult.svelte';

  const { daily, archive, clockIsWrong }: Puzzle = $props();

  const { date, total, yours, options } = $derived(daily);
  const path = $derived(`/api/dailies/${date}/play`);
  const score = $derived(yours?.score ?? null);
  const rank = $derived(score === null ? null : rankOf(score, total).reached);
  const unfinished = $derived(
    archive.history.find((result) => result.score === null && result.date !== date),
  );
</script>

<section class="card stack" aria-labelledby="daily-title">
  <div class="tiles" aria-hidden="true">
    <TileWord word={rank?.toUpperCase() ?? 'DAILY'} tone={rank ? 'lit' : 'plain'} />
  </div>
  <div>
    <h1 id="daily-title">Daily puzzle</h1>
    <p class="soft"><time datetime={date}>{dateInWords(date, 'full')}</time></p>
  </div>
  {#if clockIsWrong}
    <p class="notice">This device’s date looks wrong, so the server’s is used.</p>
  {/if}
  {#if score !== null}
    <p class="score">You scored <b>{score}</b> of {points(total)}</p>
    <RankMeter {score} {total} />
    <ShareResult {date} {score} {total} />
    <Button onclick={() => enter(path, myName())}>Play again for practice</Button>
  {:else if yours}
    <p>Your try is under way, just as you left it.</p>
    <Button kind="primary" large href="r/{yours.room}">Resume</Button>
  {:else}
    <p>
      The same {options.tiles} tiles for everyone, worth {points(total)}. Everyday words can use
      them all.
      {daily.ended
        ? 'This day is past, so it joins no standings or streak.'
        : 'Your first try counts.'}
    </p>
    <NameForm initial={myName()} action="Play" onsubmit={(name) => enter(path, name)} />
  {/if}
  {#if date !== archive.today}<Button kind="quiet" href="daily">Go to today’s puzzle</Button>{/if}
  {#if unfinished}
    <Button kind="quiet" href="r/{unfinished.room}"
      >Finish {dateInWords(unfinished.date, 'short')}</Button
    >
  {/if}
</section>

<style>
  section {
    --word-tile: 52px;
    padding-block: var(--space-5);
    text-align: center;
  }

  .score {
    font: 500 var(--text-l) var(--font-display);
  }

  b {
    color: var(--accent);
    font-weight: 600;
  }

  .notice {
    padding: var(--space-2);
    border-radius: var(--radius-s);
    background: var(--paper-sunken);
    font-size: var(--text-s);
  }

  @media (max-height: 30rem) {
    section {
      gap: var(--space-2);
      padding-block: var(--space-3);
    }

    .tiles {
      display: none;
    }
  }
</style>
