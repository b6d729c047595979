<!-- Beside or above the board: the score, the words made, and on a large screen the log. -->
<script lang="ts">
  import type { OpenBoard } from '../../rules/index.ts';
  import Log from './Log.svelte';
  import ScoredWords from './ScoredWords.svelte';
  import Status from './Status.svelte';

  interface Props {
    seat: number;
    tag?: string;
    board: OpenBoard;
    lines: readonly string[];
  }

  const { seat, tag, board, lines }: Props = $props();
</script>

<div class="panel">
  <Status {seat} {tag} score={board.score} />
  <ScoredWords made={board.made} />
  <div class="log"><Log {lines} /></div>
</div>

<style>
  .panel {
    display: flex;
    flex-direction: column;
    gap: clamp(0px, 2dvh - 11px, var(--space-3));
  }

  .log {
    display: none;
  }

  @media (orientation: portrait) and (min-height: 44rem),
    (min-width: 56rem) and (min-height: 36rem) {
    .panel {
      padding: var(--space-3);
      border: 1px solid var(--line);
      border-radius: var(--radius-m);
      background: var(--paper-raised);
    }
  }

  @media (min-width: 56rem) and (min-height: 36rem) {
    .panel {
      --score-size: 3rem;
      --rival-width: 12rem;
      --rival-padding: 6px 10px 9px;
      --largest-word-tile: 44px;
      gap: var(--space-3);
      padding: var(--space-4);
      border-radius: var(--radius-l);
    }

    .log {
      display: grid;
      grid-template-rows: min(11rem, 17dvh);
      border-top: 1px solid var(--line);
    }

    .log > :global(:not(:focus-visible)) {
      mask-image: linear-gradient(transparent, black 1.5rem);
    }
  }
</style>
