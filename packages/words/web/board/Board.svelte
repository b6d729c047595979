<!-- The four places: deck, hand, word and score button. It knows no rules, and is handed a layout. -->
<script lang="ts">
  import Eraser from '@lucide/svelte/icons/eraser';
  import Undo from '@lucide/svelte/icons/undo-2';
  import type { Snippet } from 'svelte';
  import { innerHeight, innerWidth } from 'svelte/reactivity/window';
  import { t } from '../../messages/index.ts';
  import type { HouseRules } from '../../rules/index.ts';
  import { provideTileLanguage } from '../tile-language.ts';
  import type { Controls } from './controls.ts';
  import Deck from './Deck.svelte';
  import { Drag } from './drag.svelte.ts';
  import { unitsFor } from './fit.ts';
  import Hand from './Hand.svelte';
  import type { Layout } from './layout.ts';
  import type { ScoreLabel } from './score-label.ts';
  import LongWord from './LongWord.svelte';
  import Rack from './Rack.svelte';
  import ScoreButton from './ScoreButton.svelte';
  import Slot from './Slot.svelte';
  import IconMoveButton from './IconMoveButton.svelte';

  interface Props {
    layout: Layout;
    deckCount: number;
    scoreLabel: ScoreLabel;
    rules: HouseRules;
    controls: Controls;
    spent?: Snippet;
    /** One that has just been scored. */
    longWord?: string | null;
    /** The most that a tile's width may be, on a board that does not fill the window. */
    largest?: number;
  }

  const { layout, deckCount, scoreLabel, rules, controls, spent, longWord, largest }: Props =
    $props();
  provideTileLanguage(() => rules.language);
  const letter = $derived(layout.hand[0]?.letter ?? '');
  const drag = $derived(new Drag(controls));

  const { unit, handUnit } = $derived(
    unitsFor(innerWidth.current ?? 0, innerHeight.current ?? 0, largest),
  );
</script>

<div class={['board', { faceUp: rules.preview > 6 }]} dir="ltr" style:--unit="{unit}px">
  <Deck count={deckCount} upcoming={layout.upcoming} preview={rules.preview} {unit} {controls} />
  <Hand
    pieces={layout.hand}
    unit={handUnit}
    {drag}
    {spent}
    onreach={() => controls.explain(t('words.board.only-gold'))}
  />
  <div class="word">
    <Rack pieces={layout.word} scores={scoreLabel.kind === 'scores'} largest={unit}>
      {#snippet slot(at)}
        <Slot
          {at}
          {letter}
          alone={layout.word.length === 0}
          aimed={drag.target === at}
          {controls}
        />
      {/snippet}
    </Rack>
    {#if longWord}<LongWord word={longWord} />{/if}
  </div>
  <div class="buttons">
    {#if rules.takeBack}
      <IconMoveButton
        action="take-back"
        label={t('words.board.take-back')}
        Icon={Undo}
        {controls}
      />
    {/if}
    <ScoreButton {scoreLabel} {controls} />
    {#if rules.freeDiscard}
      <IconMoveButton action="discard" label={t('words.board.clear')} Icon={Eraser} {controls} />
    {/if}
  </div>
</div>

<style>
  .board {
    --gap: clamp(8px, var(--unit) * 0.6 - 20px, 22px);
    display: grid;
    grid-template: auto 1fr auto auto / minmax(0, 1fr);
    gap: var(--gap);
    padding-bottom: var(--space-1);
    touch-action: manipulation;
    user-select: none;
    -webkit-tap-highlight-color: transparent;
  }

  .faceUp {
    grid-template-rows: 1fr 1fr auto auto;
  }

  .word {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }

  .buttons {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--space-2);
  }

  .board :global(.cued) {
    outline: 3px solid var(--accent);
    outline-offset: -1px;
    animation: pulse 1.1s ease-in-out 4;
  }

  .board :global(.accent.cued) {
    outline-color: var(--ink);
  }

  .board :global([data-slot] .cued) {
    outline-color: #ffd978;
  }

  @keyframes pulse {
    50% {
      outline-offset: 3px;
    }
  }

  @media (orientation: landscape) and (max-height: 32rem) {
    .board {
      grid-template: 1fr auto auto / minmax(min-content, 1fr) minmax(0, 2fr);
    }

    .faceUp {
      grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    }

    .board > :global(:nth-child(n + 3)) {
      grid-column: 1 / -1;
    }
  }
</style>
