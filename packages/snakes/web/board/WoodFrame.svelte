<script lang="ts">
  import { spaced } from './curve.ts';
  import { CORNER, FRAME, type Size } from './layout.ts';

  const { width, height, grid }: Size & { grid: Size } = $props();

  const grain = $derived(
    spaced(-FRAME + 7, height - FRAME - 7, 7)
      .map(
        (y) =>
          `M${-FRAME + 8} ${y}q${width / 4 - 4} ${Math.sin(y * 1.7) * 6} ${width / 2 - 8} 0t${width / 2 - 8} 0`,
      )
      .join(''),
  );
</script>

<rect class="frame" x={-FRAME} y={-FRAME} {width} {height} rx={CORNER} />
<path
  d={grain}
  fill="none"
  stroke="#3a2410"
  stroke-width="1.6"
  stroke-dasharray="310 40 90 25"
  opacity="0.16"
/>
<rect
  class="bevel"
  x={-FRAME + 2}
  y={-FRAME + 2}
  width={width - 4}
  height={height - 4}
  rx={CORNER - 2}
/>
<rect
  x="-3.5"
  y="-3.5"
  width={grid.width + 7}
  height={grid.height + 7}
  rx="11"
  fill="#4a2c10"
  opacity="0.7"
/>
<rect {...grid} rx="8" fill="#c9a56c" />

<style>
  .frame {
    fill: color-mix(in srgb, var(--wood), var(--wood-edge) 55%);
  }

  .bevel {
    fill: none;
    stroke: rgb(255 226 180 / 0.3);
    stroke-width: 3;
  }
</style>
