<script lang="ts">
  /** One side of a die. It fills the width that it is given. Face 0 is the logo's T, for a die not yet thrown. */
  const { face }: { face: number } = $props();

  /** For each face, its pips' places in a grid of three by three. */
  const PIPS = [
    [0, 1, 2, 4, 7],
    [4],
    [2, 6],
    [2, 4, 6],
    [0, 2, 6, 8],
    [0, 2, 4, 6, 8],
    [0, 2, 3, 5, 6, 8],
  ];
</script>

<svg viewBox="0 0 100 100" aria-hidden="true">
  <rect
    x="1.5"
    y="1.5"
    width="97"
    height="97"
    rx="17"
    fill="#fffdf6"
    stroke="#c9b48c"
    stroke-width="3"
  />
  {#each PIPS[face] ?? [] as pip (pip)}
    <circle
      cx={27 + 23 * (pip % 3)}
      cy={27 + 23 * Math.floor(pip / 3)}
      r={face === 1 ? 13 : 9}
      fill={face <= 1 ? '#bd4220' : '#33261c'}
    />
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
  }
</style>
