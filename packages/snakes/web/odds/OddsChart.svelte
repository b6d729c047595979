<script lang="ts">
  import { tokenOf } from '@tumbletile/ui/token.ts';
  import { t } from '../../messages/index.ts';
  import { pathThrough, type Point } from '../board/curve.ts';
  import { percent, type Moment, type Swing } from './odds-history.ts';

  const { history, swing }: { history: readonly Moment[]; swing: Swing | undefined } = $props();

  const PLOT = { left: 42, top: 10, width: 266, height: 130 };
  const MARKS_PER_LINE = 4;

  const throws = $derived(history.length - 1);
  const levels = $derived([0, 0.5, 1].map((chance) => ({ chance, ...plot(0, chance) })));
  const lines = $derived(
    (history[0]?.chances ?? []).map((_, seat) =>
      history.map(({ chances }, index) => plot(index, chances[seat] ?? 0)),
    ),
  );

  function plot(index: number, chance: number): Point {
    return {
      x: PLOT.left + (PLOT.width * index) / Math.max(1, throws),
      y: PLOT.top + PLOT.height * (1 - chance),
    };
  }

  /** Each line carries its token's shape, at places staggered by seat. */
  function marksOn(line: readonly Point[], seat: number): Point[] {
    return Array.from(
      { length: MARKS_PER_LINE },
      (_, mark) => (mark + (seat + 1) / (lines.length + 1)) / MARKS_PER_LINE,
    ).flatMap((share) => line[Math.round(share * throws)] ?? []);
  }
</script>

<svg viewBox="0 0 316 162" role="img" aria-label={t('snakes.odds.chart.label', { throws })}>
  {#each levels as { chance, x, y } (chance)}
    <path class="grid" d="M{x} {y}h{PLOT.width}" />
    <text x={x - 5} y={y + 4} text-anchor="end">{percent(chance)}</text>
  {/each}
  <text x={PLOT.left} y="158">{t('snakes.start')}</text>
  <text x={PLOT.left + PLOT.width} y="158" text-anchor="end"
    >{t('snakes.odds.chart.throw', { number: throws })}</text
  >
  {#if swing}
    <rect
      x={plot(swing.index - 1, 1).x - 3}
      y={PLOT.top}
      width={PLOT.width / throws + 6}
      height={PLOT.height}
      rx="3"
    />
  {/if}
  {#each lines as line, seat (seat)}
    <g style:color={tokenOf(seat).colour}>
      <path class="line" d={pathThrough(line)} />
      {#each marksOn(line, seat) as { x, y }, mark (mark)}
        <path class="mark" d={tokenOf(seat).path} transform="translate({x} {y}) scale(0.42)" />
      {/each}
    </g>
  {/each}
</svg>

<style>
  svg {
    max-width: 34rem;
    direction: ltr;
  }

  text {
    fill: var(--ink-soft);
    font-size: 11px;
    font-weight: 700;
  }

  rect {
    fill: #ffc93c;
    opacity: 0.4;
  }

  .grid {
    stroke: var(--line);
  }

  .line {
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .mark {
    fill: currentColor;
    stroke: var(--paper-raised);
    stroke-width: 2.5;
  }

  @media (forced-colors: active) {
    text {
      fill: CanvasText;
    }
  }
</style>
