<!-- The end of a match: the room's result card, with the rank as tiles and the words made. -->
<script lang="ts">
  import type { Ending } from '@tumbletile/ui/feature.ts';
  import { t } from '../messages/index.ts';
  import { isOpen, rankName, rankOf } from '../rules/index.ts';
  import WordChips from './WordChips.svelte';
  import EveryonesWords from './race/EveryonesWords.svelte';
  import { nameOfPraise, praiseFor } from './praise.ts';
  import RankTiles from './RankTiles.svelte';
  import { listedIn, roundWordsOf, useWordsSession } from './session.ts';
  import WordsMade from './WordsMade.svelte';

  const { seat, ending }: { seat: number | null; ending: Ending } = $props();
  const session = useWordsSession();

  const { view, helped, settings } = $derived(session.room);
  const boards = $derived(view?.boards ?? []);
  const raced = $derived(boards.length > 1 && !settings.supervised);
  const own = $derived(seat === null || raced ? undefined : boards[seat]);
  const total = $derived(view?.total ?? 0);
  const rank = $derived(own && total ? rankOf(own.score, total) : null);
  const listWords = $derived(roundWordsOf(session));
  const made = $derived(own && isOpen(own) ? own.made : []);
  const missed = $derived(listWords.filter((word) => !made.includes(word)));
  const isPupil = $derived(settings.supervised);
  const praise = $derived(own && praiseFor({ ...own, made }, total, { isPupil, listWords }));
  const timedOut = $derived(
    !isPupil && session.events.some((event) => event.type === 'over' && event.ending === 'stopped'),
  );
</script>

{#snippet aboveHeadline()}
  {#if praise}<RankTiles rank={nameOfPraise(praise)} />{/if}
{/snippet}

{#snippet summary()}
  {#if timedOut}<p class="own"><b>{t('words.end.timed-out')}</b></p>{/if}
  {#if own && isOpen(own)}
    <div class="stack own">
      {#if rank && !isPupil}
        <p class="soft">
          {t(helped ? 'words.end.out-of-helped' : 'words.end.out-of', { total })}
          {#if rank.next}{t('words.end.short', {
              count: rank.next.pointsToGo,
              rank: rankName(rank.next.name),
            })}{/if}
        </p>
      {/if}
      <WordsMade
        words={own.made}
        listed={listedIn(session)}
        language={session.room.options.language}
      />
      {#if own.made.length === 0}<p class="soft">{t('words.end.no-words')}</p>{/if}
      {#if listWords.length > 0}
        <p>
          {t('words.end.from-list', {
            made: listWords.length - missed.length,
            count: listWords.length,
          })}
          {#if missed.length > 0}{t('words.end.spellings')}{/if}
        </p>
        <WordChips label={t('words.play.list-words')} words={listWords} {made} />
      {/if}
    </div>
  {/if}
{/snippet}

{#snippet below()}
  {#if !own && !isPupil}
    <section class="card" aria-label={t('words.end.everyones-words')}><EveryonesWords /></section>
  {/if}
{/snippet}

<div class="end">
  {@render ending({ aboveHeadline, summary, below })}
</div>

<style>
  .end {
    --word-tile: 1.625rem;
    align-self: start;
    padding: var(--space-1) var(--space-3) var(--space-6);
  }

  @media (min-width: 56rem) and (min-height: 44rem) {
    .end {
      --word-tile: clamp(1.625rem, 4.4dvh, 3rem);
      --rank-tile: 9dvh;
      padding-top: 6dvh;
    }
  }

  .own {
    --wrap-align: center;
    margin: calc(-1 * var(--space-2)) 0 var(--space-2);
    text-align: center;
  }
</style>
