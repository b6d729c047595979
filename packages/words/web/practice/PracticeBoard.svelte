<!-- A practice game in a dialog: a line of guidance, the board, and whatever buttons follow. -->
<script lang="ts">
  import Dialog from '@tumbletile/ui/Dialog.svelte';
  import type { Snippet } from 'svelte';
  import { t } from '../../messages/index.ts';
  import Board from '../board/Board.svelte';
  import type { Controls } from '../board/controls.ts';
  import { scoreLabelOf } from '../board/score-label.ts';
  import TileAnimations from '../board/TileAnimations.svelte';
  import { longWordIn } from '../long-word.ts';
  import { playByKeys } from '../play/keys.ts';
  import type { PracticeGame } from './practice-game.svelte.ts';

  interface Props {
    title: string;
    game: PracticeGame;
    controls: Controls;
    guidance: Snippet;
    children: Snippet;
    onclose: () => void;
  }

  const { title, game, controls, guidance, children, onclose }: Props = $props();
  const LARGEST_TILE = 60;

  const { board, layout, setup } = $derived(game);

  /** A dialog gives the focus to its first button, which would take Space and Enter from the game. */
  function takeFocus(element: HTMLElement): void {
    queueMicrotask(() => element.focus());
  }
</script>

<div class="practice">
  <Dialog {title} {onclose}>
    <TileAnimations {layout}>
      <section
        class="stack"
        aria-label={t('words.play.your-board')}
        tabindex="-1"
        {@attach takeFocus}
        {@attach playByKeys(controls)}
      >
        <div class="top">
          <p class="score" role="group" aria-label={t('words.play.your-score')}>
            <b data-score>{board.score}</b>
            <small>{t('words.play.points-unit', { count: board.score })}</small>
          </p>
          <p class={['guidance', { notice: game.notice }]}>
            {#if game.notice}{game.notice}{:else}{@render guidance()}{/if}
          </p>
        </div>
        <Board
          {layout}
          deckCount={board.deckCount}
          scoreLabel={scoreLabelOf(board, game.judged, setup.rules.language)}
          rules={setup.rules}
          {controls}
          longWord={longWordIn(game.events)}
          largest={LARGEST_TILE}
        />
        <div class="buttons">{@render children()}</div>
      </section>
    </TileAnimations>
  </Dialog>
</div>

<style>
  .practice {
    display: contents;
  }

  .practice > :global(dialog) {
    width: min(38rem, 100vw);
  }

  section {
    gap: var(--space-3);
    outline: none;
  }

  .top {
    display: flex;
    align-items: center;
    gap: var(--space-3);
  }

  .score {
    display: grid;
    flex: none;
    justify-items: center;
    line-height: 1;
  }

  b {
    font: 600 2rem / 0.95 var(--font-display);
  }

  small {
    color: var(--ink-soft);
    font-size: calc(var(--text-s) - 2px);
    font-weight: 700;
  }

  /* Its height is that of the longest line, so that the board does not move under a finger. */
  .guidance {
    display: grid;
    flex: 1;
    align-items: center;
    min-height: 4.6em;
    padding: var(--space-1) var(--space-3);
    border: 1px solid transparent;
    border-radius: var(--radius-m);
    background: var(--ink);
    color: var(--paper);
    font-size: var(--text-s);
    font-weight: 700;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  .notice {
    background: var(--accent);
    color: var(--on-accent);
  }

  .buttons {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--space-2);
  }
</style>
