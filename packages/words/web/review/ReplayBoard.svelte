<!-- A board to watch and not to play. Its tiles are animated from one step to the next. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { innerHeight } from 'svelte/reactivity/window';
  import { t } from '../../messages/index.ts';
  import type { WordLanguage } from '../../rules/index.ts';
  import TileAnimations from '../board/TileAnimations.svelte';
  import Hand from '../board/Hand.svelte';
  import Rack from '../board/Rack.svelte';
  import TileRows from '../board/TileRows.svelte';
  import Tile from '../Tile.svelte';
  import { provideTileLanguage } from '../tile-language.ts';
  import WordsMade from '../WordsMade.svelte';
  import type { ReplayPosition } from './replay-position.ts';

  interface Props {
    position: ReplayPosition;
    language?: WordLanguage;
    label: string;
    title: Snippet;
    /** Leaves the deck out, so that a race's boards fit on one screen. */
    compact?: boolean;
  }

  const { position, language, label, title, compact }: Props = $props();
  provideTileLanguage(() => language);

  let width = $state(0);
  const unit = $derived(
    compact ? 32 : Math.max(44, Math.min(width / 8, (innerHeight.current ?? 0) / 12)),
  );
  const { board, layout } = $derived(position);
</script>

<TileAnimations {layout}>
  <div
    class={['stack board', { compact }]}
    role="group"
    aria-label={label}
    bind:clientWidth={width}
    style:--unit="{unit}px"
  >
    <div class="top">
      <span class="title">{@render title()}</span>
      {#if compact}<small class="soft" dir="auto"
          >{t('words.replay.left', { count: board.deckCount })}</small
        >{/if}
      <span class="score"
        ><b data-score>{board.score}</b> {t('words.play.points-unit', { count: board.score })}</span
      >
    </div>
    {#if !compact}<div class="deck" role="group" dir="ltr" aria-label={t('words.board.deck')}>
        <span class={['pile', { empty: board.deckCount === 0 }]} data-deck
          ><Tile letter="" tone="back" /></span
        >
        <small class="soft" dir="auto">{t('words.replay.left', { count: board.deckCount })}</small>
        <TileRows pieces={layout.upcoming} place="next" largest={unit * 0.72} />
      </div>{/if}
    <div class="places" dir="ltr">
      <Hand pieces={layout.hand} {unit} />
      <Rack pieces={layout.word} scores={board.verdict === 'scores'} largest={unit} />
    </div>
    <div class="made"><WordsMade words={board.made} {language} /></div>
  </div>
</TileAnimations>

<style>
  .board {
    gap: var(--space-3);
    text-align: start;
  }

  .top,
  .deck,
  .title {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  .title {
    flex: 1;
    min-width: 0;
    font: 600 var(--text-m) var(--font-display);
  }

  .score,
  small {
    font-size: var(--text-s);
    font-weight: 700;
    white-space: nowrap;
  }

  small {
    min-width: 3.2em;
  }

  b {
    font: 600 var(--text-xl) / 1 var(--font-display);
  }

  .deck {
    --tile-size: calc(var(--unit) * 0.72);
    min-height: calc(var(--unit) * 0.9);
  }

  .places {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 20rem), 1fr));
    gap: inherit;
  }

  .pile {
    display: flex;
    margin-bottom: 3px;
  }

  .empty {
    opacity: 0.25;
  }

  .made {
    --word-tile: calc(var(--unit) / 2);
    min-height: 56px;
    padding-top: var(--space-1);
  }

  .compact {
    gap: var(--space-2);
  }

  .compact .places {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }

  .compact .made {
    --word-tile: 20px;
    min-height: 22px;
    padding-top: 0;
  }
</style>
