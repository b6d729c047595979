<script lang="ts">
  const TILES = [
    { letter: 'W', value: 4, at: 'translate(72 118)' },
    { letter: 'H', value: 4, at: 'translate(132 118)' },
    { letter: 'A', value: 1, at: 'translate(192 118)' },
    { letter: 'L', value: 1, at: 'translate(252 118)' },
    { letter: 'E', value: 1, at: 'translate(332 78) rotate(14)' },
  ];
  const STRAYS = [
    'translate(30 6) rotate(-22)',
    'translate(178 -6) rotate(12)',
    'translate(392 200) rotate(30)',
  ];
</script>

<rect width="400" height="200" fill="#33706b" />
<circle cx="200" cy="110" r="170" fill="#3b7d77" />
<circle cx="200" cy="110" r="105" fill="#438882" />
{#each STRAYS as transform (transform)}
  <rect x="-26" y="-26" width="52" height="52" rx="10" fill="#285c58" {transform} />
{/each}
<g transform="translate(12 -3) scale(0.94)">
  <rect
    x="286"
    y="91"
    width="52"
    height="56"
    rx="10"
    fill="none"
    stroke="#cfe8df"
    stroke-width="2.5"
    stroke-dasharray="5 7"
  />
  <rect x="32" y="146" width="320" height="18" rx="8" fill="#8a5a2b" />
  <rect x="32" y="144" width="320" height="14" rx="7" fill="#c08a50" />
  {#each TILES as { letter, value, at } (letter)}
    <g transform={at} fill="#33261c" text-anchor="middle">
      <rect x="-27" y="-24" width="54" height="56" rx="10" fill="#d3ac66" />
      <rect x="-27" y="-29" width="54" height="56" rx="10" fill="#fbe7bb" />
      <text x="-2" y="10" font-size="34">{letter}</text>
      <text x="18" y="21" font-size="12">{value}</text>
    </g>
  {/each}
  <path d="m290 56-9-7m24-4-3-11m69 36 11-3" stroke="#f4d675" stroke-width="3.5" />
</g>
