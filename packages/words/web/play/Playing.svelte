<!-- A player's own board: where its parts lie in each shape of window. -->
<script lang="ts">
  import Button from '@tumbletile/ui/Button.svelte';
  import { keepFocusWithin } from '@tumbletile/ui/focus.ts';
  import { untrack } from 'svelte';
  import { t } from '../../messages/index.ts';
  import { useWordsSession } from '../session.ts';
  import TileAnimations from '../board/TileAnimations.svelte';
  import { scoreLabelOf } from '../board/score-label.ts';
  import Board from '../board/Board.svelte';
  import BoardActions from './BoardActions.svelte';
  import { playByKeys } from './keys.ts';
  import type { MatchLog } from './match-log.svelte.ts';
  import ScorePanel from './ScorePanel.svelte';
  import { BoardController } from './board-controller.svelte.ts';
  import Prompt from './Prompt.svelte';

  const { seat, log, tag }: { seat: number; log: MatchLog; tag?: string } = $props();
  const session = useWordsSession();

  const controller = untrack(() => new BoardController(session, seat));
  const { board, judged } = $derived(controller.shown);
  const { options, view } = $derived(session.room);
  /** Spare height goes to the words made, unless many tiles may have to be shown at once. */
  const manyTiles = $derived(options.preview > 6 || (view?.tiles ?? 0) > 40);
</script>

{#snippet finish()}
  <Button kind="primary" large wide onclick={() => controller.act('give-up')}
    >{t('words.ending.finish')}</Button
  >
{/snippet}

<TileAnimations layout={controller.layout}>
  <section
    class={{ manyTiles }}
    aria-label={t('words.play.your-board')}
    tabindex="-1"
    {@attach keepFocusWithin}
    {@attach playByKeys(controller)}
  >
    <div style:grid-area="side"><ScorePanel {tag} {seat} {board} lines={log.lines} /></div>
    <div style:grid-area="prompt"><Prompt {controller} {log} language={options.language} /></div>
    <div style:grid-area="board">
      <Board
        layout={controller.layout}
        deckCount={board.deckCount}
        scoreLabel={scoreLabelOf(board, judged, options.language)}
        rules={options}
        controls={controller}
        longWord={log.longWord}
        spent={controller.spent ? finish : undefined}
      />
    </div>
    <div style:grid-area="actions"><BoardActions {controller} lines={log.lines} /></div>
  </section>
</TileAnimations>

<style>
  section {
    position: relative;
    display: grid;
    flex: 1;
    grid-template:
      'side' 1fr
      'prompt' auto
      'board' auto
      'actions' auto / minmax(0, 1fr);
    width: 100%;
    max-width: 40rem;
    min-height: 100%;
    margin: 0 auto;
    padding: 0 var(--space-3) var(--space-1);
  }

  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }

  @media (orientation: portrait) {
    .manyTiles {
      grid-template-rows: 1fr auto minmax(min-content, 57dvh) auto;
    }
  }

  @media (orientation: landscape) and (min-width: 34rem) {
    section {
      grid-template:
        'side board' 1fr
        'prompt board' auto
        'actions board' auto / minmax(0, 2fr) minmax(0, 4fr);
      gap: 0 var(--space-4);
      max-width: 64rem;
      padding-top: 6px;
    }
  }

  @media (min-width: 56rem) and (min-height: 36rem) {
    section {
      grid-template:
        '. .' 1fr
        '. prompt' auto
        'side board' minmax(min-content, min(76dvh, 42rem))
        '. actions' auto
        '. .' 1fr / minmax(19.5rem, 1fr) minmax(0, 2.3fr);
      gap: var(--space-1) var(--space-6);
      max-width: clamp(60rem, 140dvh, 80rem);
      padding-inline: var(--space-5);
    }
  }

  @media (min-width: 90rem) and (min-height: 58rem) {
    section {
      --text-s: 1.0625rem;
      --text-m: 1.25rem;
      --text-l: 1.625rem;
      grid-template-columns: 24rem minmax(0, 1fr);
    }
  }
</style>
