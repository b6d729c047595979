<script lang="ts">
  import { curveAlong, pathThrough, spaced, type Point } from './curve.ts';

  /** A muted ladder is one that the rules keep out of reach. */
  const { foot, top, muted }: { foot: Point; top: Point; muted: boolean } = $props();

  const HALF_WIDTH = 16;

  const line = $derived(curveAlong([foot, top]));
  const rails = $derived(
    [-HALF_WIDTH, HALF_WIDTH]
      .map((side) => pathThrough([line.at(-12, side), line.at(line.length + 12, side)]))
      .join(''),
  );
  const rungs = $derived(
    spaced(3, line.length - 3, 29)
      .map((along) => pathThrough([line.at(along, -HALF_WIDTH), line.at(along, HALF_WIDTH)]))
      .join(''),
  );
</script>

<g fill="none" stroke-linecap="round" opacity={muted ? 0.25 : 1}>
  {#if !muted}
    <path
      d={rails + rungs}
      transform="translate(4 7)"
      stroke="#3a2410"
      stroke-width="9"
      opacity="0.2"
    />
  {/if}
  <path d={rungs} stroke="#6f431b" stroke-width="9" />
  <path d={rungs} stroke="#e3b273" stroke-width="5" />
  <path d={rails} stroke="#6f431b" stroke-width="11.5" />
  <path d={rails} stroke="#c98b45" stroke-width="7.5" />
  <path d={rails} transform="translate(-1.2 -1.2)" stroke="#f0c78d" stroke-width="2" />
</g>
