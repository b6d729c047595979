<!-- The day's card, with its one next action: play, resume or share. -->
<script lang="ts">
  import Button from '@tumbletile/ui/Button.svelte';
  import { myName } from '@tumbletile/ui/guest/name.ts';
  import NameForm from '@tumbletile/ui/guest/NameForm.svelte';
  import { points, rankOf } from '@tumbletile/words/rules';
  import RankMeter from '@tumbletile/words/web/play/RankMeter.svelte';
  import { addDays } from '../rules/index.ts';
  import { dateInWords } from './dates.ts';
  import { openRoom, type DailyPageContent } from './daily-requests.ts';
  import ShareResult from './ShareResult.svelte';
  import TitleCard from './TitleCard.svelte';

  const { daily, archive, clockIsWrong }: DailyPageContent = $props();

  const { date, total, yours, options } = $derived(daily);
  const score = $derived(yours?.score ?? null);
  const rank = $derived(score === null ? null : rankOf(score, total).reached);
  const yesterday = $derived(addDays(archive.today, -1));
  const unfinished = $derived(
    date !== yesterday &&
      archive.history.some((tried) => tried.date === yesterday && tried.score === null),
  );

  /** The server picks the room: an abandoned try's expires in the end, and practice is left. */
  const play = (day: string, name = myName()): Promise<void> =>
    openRoom(`/api/dailies/${day}/play`, name);
</script>

<TitleCard word={rank?.toUpperCase() ?? 'DAILY'} lit={rank !== null}>
  <div>
    <h1>Daily puzzle</h1>
    <p class="soft"><time datetime={date}>{dateInWords(date, 'full')}</time></p>
  </div>
  {#if clockIsWrong}
    <p class="notice">This device’s date looks wrong, so the server’s is used.</p>
  {/if}
  {#if date > archive.today}
    <p class="notice">
      This puzzle is {date === addDays(archive.today, 1) ? 'tomorrow’s' : 'two days ahead'}: its day
      has begun further east. Your streak stands, and goes on with today’s.
    </p>
  {/if}
  {#if score !== null}
    <p class="score">You scored <b>{score}</b> of {points(total)}</p>
    <RankMeter {score} {total} />
    <ShareResult {date} {score} {total} />
    <Button onclick={() => play(date)}>Play again for practice</Button>
    {#if date === archive.today}<small class="soft">The next puzzle comes at midnight.</small>{/if}
  {:else if yours}
    <p>Your try is under way, just as you left it.</p>
    <Button kind="primary" large onclick={() => play(date)}>Resume</Button>
  {:else}
    <p>
      The same {options.tiles} tiles for everyone, worth {points(total)}. Everyday words can use
      them all.
      {daily.ended
        ? 'This day is past, so it joins no standings or streak.'
        : 'Your first try counts.'}
    </p>
    <NameForm initial={myName()} action="Play" onsubmit={(name) => play(date, name)} />
  {/if}
  {#if date !== archive.today}<Button kind="quiet" href="daily">Go to today’s puzzle</Button>{/if}
  {#if unfinished}
    <Button kind="quiet" onclick={() => play(yesterday)}>Finish yesterday’s puzzle</Button>
  {/if}
</TitleCard>

<style>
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
</style>
