<!-- The end of a match: the rank as tiles, the words made, and then the room's result card. -->
<script lang="ts">
  import { isOpen, points, rankOf } from '@tumbletile/words';
  import type { Snippet } from 'svelte';
  import ShareResult from '../../daily/ShareResult.svelte';
  import Button from '../../ui/Button.svelte';
  import Name from '../../ui/Name.svelte';
  import { namesOf, type WordsSession } from './session.ts';
  import TileWord from './TileWord.svelte';
  import WordsMade from './WordsMade.svelte';

  interface Props {
    session: WordsSession;
    seat: number | null;
    ending: Snippet;
  }

  const { session, seat, ending }: Props = $props();

  const { view, deal, helped, options, settings } = $derived(session.room);
  const boards = $derived(view?.boards ?? []);
  const names = $derived(namesOf(session));
  const own = $derived(seat === null ? undefined : boards[seat]);
  const total = $derived(view?.total ?? 0);
  const rank = $derived(own && total && boards.length === 1 ? rankOf(own.score, total) : null);
  const others = $derived(
    [...boards.entries()].filter(([other]) => other !== seat && !settings.supervised),
  );
</script>

<div class="end stack">
  {#if own && isOpen(own)}
    <section class="stack own" aria-label="Your game">
      {#if rank?.reached}
        <p class="rank"><TileWord word={rank.reached.toUpperCase()} tone="lit" /></p>
      {/if}
      {#if rank}
        <p class="soft">
          <b>{own.score} of {points(total)}</b>{helped ? ', with hints' : ''}.
          {#if rank.next}{rank.next.pointsToGo} short of {rank.next.name}.{/if}
        </p>
      {/if}
      {#if deal?.kind === 'challenge'}
        <p>
          You {own.score > deal.score
            ? 'beat'
            : own.score === deal.score
              ? 'matched'
              : 'fell short of'}
          <Name name={deal.from} />’s {points(deal.score)}.
        </p>
      {/if}
      <WordsMade words={own.made} listed={options.list} />
      {#if own.made.length === 0}<p class="soft">No words this time.</p>{/if}
      {#if deal?.kind === 'daily'}
        <div class="daily">
          <ShareResult
            date={deal.date}
            score={own.score}
            {total}
            practice={!deal.counts}
            kind="secondary"
          />
          <Button href="daily/{deal.date}">Standings and streak</Button>
        </div>
      {/if}
    </section>
  {/if}
  {@render ending()}
  {#if others.length > 0}
    <section class="card stack others" aria-label="Everyone’s words">
      {#each others as [other, board] (other)}
        {#if isOpen(board)}
          <h2>
            <Name name={names[other] ?? ''} /> made {board.made.length === 0 ? 'no words' : ''}
          </h2>
          <WordsMade words={board.made} label="Words by {names[other]}" />
        {/if}
      {/each}
    </section>
  {/if}
</div>

<style>
  .end {
    gap: var(--space-4);
    width: min(100%, 36rem);
    margin: 0 auto;
    padding: var(--space-3) var(--space-3) var(--space-6);
  }

  .own {
    --words-align: center;
    --word-tile: 26px;
    text-align: center;
  }

  .others {
    --word-tile: 26px;
  }

  h2 {
    font-size: var(--text-m);
  }

  .rank {
    --word-tile: 58px;
    padding-top: var(--space-2);
  }

  .rank :global(.tile) {
    transform-origin: center;
    animation: tumble 0.6s cubic-bezier(0.3, 1.5, 0.5, 1) backwards;
  }

  .rank :global(.tile:nth-child(3n + 2)) {
    animation-delay: 0.08s;
  }

  .rank :global(.tile:nth-child(3n)) {
    animation-delay: 0.16s;
  }

  b {
    color: var(--ink);
  }

  .daily {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--space-2);
  }

  @keyframes tumble {
    from {
      transform: translateY(-1.5em) rotate(-50deg) scale(0);
    }
  }
</style>
