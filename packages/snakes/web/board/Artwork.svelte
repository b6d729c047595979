<script lang="ts">
  import { t } from '../../messages/index.ts';
  import { boardOf, type HouseRules, type Square } from '../../rules/index.ts';
  import { spaced } from './curve.ts';
  import Ladder from './Ladder.svelte';
  import { boardSize, CELL, cornerOf, FRAME, gridSize, spotOf } from './layout.ts';
  import Snake from './Snake.svelte';
  import { lookOf } from './snake-looks.ts';
  import WoodFrame from './WoodFrame.svelte';

  const { rules }: { rules: HouseRules } = $props();

  const STAR = 'M0 -22L6.5 -8.5 21 -6.8 10.5 3.4 13 18 0 11 -13 18 -10.5 3.4 -21 -6.8 -6.5 -8.5Z';
  const board = $derived(boardOf(rules));
  const cells = $derived(
    spaced(1, board.goal, 1).map((square) => ({ square, ...cornerOf(square, board) })),
  );
  const grid = $derived(gridSize(board));
  const goal = $derived(spotOf(board.goal, board));
  const size = $derived(boardSize(rules));

  function paintOf(square: Square): string {
    if (square === board.goal) return 'var(--goal)';
    if (square in board.snakes) return 'var(--snake-square)';
    if (square in board.ladders && (square > 1 || rules.startOffBoard))
      return 'var(--ladder-square)';
    return square % 2 === 0 ? 'var(--maple)' : 'var(--birch)';
  }
</script>

<svg viewBox="{-FRAME} {-FRAME} {size.width} {size.height}" aria-hidden="true">
  <WoodFrame {...size} {grid} />
  {#if rules.startOffBoard}
    <rect x="4" y={grid.height + 11} width="292" height="74" rx="37" fill="#2a1808" opacity="0.4" />
    <text class="start" x="316" y={spotOf(0, board).y + 14}>{t('snakes.start')}</text>
  {/if}
  {#each cells as { square, x, y } (square)}
    <rect
      x={x + 1.2}
      y={y + 1.2}
      width={CELL - 2.4}
      height={CELL - 2.4}
      rx="7"
      style:fill={paintOf(square)}
    />
  {/each}
  {#each Object.entries(board.ladders) as [foot, top] (foot)}
    <Ladder
      foot={spotOf(Number(foot), board)}
      top={spotOf(top, board)}
      muted={foot === '1' && !rules.startOffBoard}
    />
  {/each}
  <path class="star" d={STAR} transform="translate({goal.x} {goal.y + 2}) scale(1.35)" />
  {#each Object.keys(board.snakes) as head, index (head)}
    <Snake head={Number(head)} {board} look={lookOf(index)} />
  {/each}
  {#each cells as { square, x, y } (square)}
    <text class="number" x={x + 7} y={y + 32} style:stroke={paintOf(square)}>{square}</text>
  {/each}
</svg>

<style>
  svg {
    --birch: #fdf3dc;
    --maple: #f1dcb0;
    --ladder-square: #cfe5b4;
    --snake-square: #f8cdbb;
    --goal: #ffd45e;
    display: block;
    width: 100%;
    height: 100%;
    font-family: var(--font-display);
    user-select: none;
    forced-color-adjust: none;
  }

  @media (prefers-color-scheme: dark) {
    svg {
      --birch: #eddfc0;
      --maple: #dfc99c;
      --ladder-square: #bdd5a0;
      --snake-square: #ebbaa6;
      --goal: #efc04a;
    }
  }

  /* An outline in the square's colour keeps a number readable where a snake or ladder passes. */
  .number {
    font-size: 33px;
    font-weight: 500;
    fill: #4d3520;
    stroke-width: 11;
    stroke-linejoin: round;
    paint-order: stroke;
  }

  .start {
    font-size: 42px;
    font-weight: 600;
    fill: #fff3da;
  }

  .star {
    fill: #fffaf0;
    stroke: #a8690b;
    stroke-width: 2.4;
    stroke-linejoin: round;
  }
</style>
