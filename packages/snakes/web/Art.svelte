<script lang="ts">
  import { tokenOf } from '@tumbletile/ui/token.ts';

  const SQUARE = 56;
  const TINTS = ['#fbe7bb', '#f3c978', '#fbe7bb', '#f0b48a'];
  const squares = Array.from({ length: 45 }, (_, index) => ({
    x: ((index % 9) - 1) * SQUARE + 4,
    y: Math.floor(index / 9) * SQUARE - 40,
    fill: TINTS[index % TINTS.length],
  }));
  const BODY = 'M236 76c-34-14-58 6-46 30s6 46-26 40';
  const TAIL = 'M167 137c-14-2-20-16-38-14-12 2-18 12-21 22 9-9 17-12 24-8 8 5 12 16 30 18Z';
  const TOKENS = [
    { path: tokenOf(0).path, at: '36 132', fill: '#cf3b3b', edge: '#8c2424' },
    { path: tokenOf(1).path, at: '143 68', fill: '#2469c4', edge: '#174682' },
    { path: tokenOf(2).path, at: '256 140', fill: '#8a48c0', edge: '#5b2e82' },
  ];
</script>

<rect width="400" height="200" fill="#d9a65e" />
<g transform="rotate(-7 200 100)">
  {#each squares as { x, y, fill }, index (index)}
    <rect {x} {y} width="54" height="54" rx="7" {fill} />
  {/each}
</g>
<g transform="rotate(20 84 100)" fill="none">
  <path d="M70 56h28M70 78h28M70 100h28M70 122h28M70 144h28" stroke="#b9824a" stroke-width="6" />
  <path d="M69 42v116M99 42v116" stroke="#8a5a2b" stroke-width="7" />
</g>
<path d={TAIL} fill="#3c8d58" />
<path d={BODY} fill="none" stroke="#3c8d58" stroke-width="18" />
<path d={BODY} fill="none" stroke="#f4d675" stroke-width="7" stroke-dasharray="0 15" />
<path d="m262 82 13 4m0 0 7-2m-7 2 4 6" stroke="#cf3b3b" stroke-width="2.5" />
<ellipse cx="244" cy="77" rx="21" ry="15" fill="#3c8d58" transform="rotate(14 244 77)" />
<path d="M238 66h0m15 4h0" stroke="#fff" stroke-width="12" />
<path d="M240 67h0m14 4h0" stroke="#33261c" stroke-width="5" />
<path d="M240 82q9 7 19 2" fill="none" stroke="#1d4a2d" stroke-width="2" />
{#each TOKENS as { path, at, fill, edge } (path)}
  <g transform="translate({at}) scale(1.5)">
    <path d={path} fill={edge} transform="translate(0 2.5)" />
    <path d={path} {fill} />
    <path d={path} fill="#fff" opacity="0.3" transform="scale(0.55)" />
  </g>
{/each}
<g transform="translate(338 98) rotate(16)">
  <rect x="-30" y="-24" width="64" height="64" rx="15" fill="#33261c" opacity="0.16" />
  <rect x="-31" y="-27" width="62" height="62" rx="14" fill="#dac8a6" />
  <rect x="-31" y="-32" width="62" height="61" rx="14" fill="#fffaf0" />
  <path d="M-15-17h0m30 0h0M0-2h0m-15 15h0m30 0h0" stroke="#33261c" stroke-width="11" />
</g>
