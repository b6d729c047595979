<script lang="ts">
  import type { Square } from '@tumbletile/snakes';
  import { bodyOn } from './body.ts';
  import { spineOf, type Species } from './species.ts';

  const { head, species }: { head: Square; species: Species } = $props();

  /** Seen from above, with the snout to the left. */
  const SKULL =
    'M19 -11C12 -25 -6 -25 -17 -17C-26 -12 -31 -7 -31 0S-26 12 -17 17C-6 25 12 25 19 11';

  const spine = $derived(spineOf(head));
  const body = $derived(bodyOn(spine, species.pattern));
  const pose = $derived(spine.at(0));
  const facing = $derived(`translate(${pose.x} ${pose.y}) rotate(${(pose.angle * 180) / Math.PI})`);
</script>

<g transform="translate(3 6)" fill="#3a2410" opacity="0.2">
  <path d={body.outline} />
  <path d={SKULL} transform={facing} />
</g>
<g stroke-linejoin="round" stroke-linecap="round">
  <path d={body.outline} fill={species.skin} />
  <path d={body.marks} fill={species.marks} />
  <path d={body.sheen} fill="#fff" opacity="0.22" />
  <path d={body.shade} fill={species.outline} opacity="0.22" />
  <path d={body.outline} fill="none" stroke={species.outline} stroke-width="2.6" />
  <g transform={facing}>
    <path d="M-29 0h-10l-7 -5m7 5l-7 5" fill="none" stroke="#c9283e" stroke-width="3.2" />
    <path d={SKULL} fill={species.skin} stroke={species.outline} stroke-width="2.6" />
    <path d="M-15 -12Q-29 0 -15 12" fill="none" stroke={species.outline} stroke-width="2.2" />
    {#each [-1, 1] as side (side)}
      <circle cx="1" cy={side * 11} r="9.5" fill="#fff" stroke={species.outline} stroke-width="2" />
      <circle cx="-1.5" cy={side * 10} r="5.2" fill="#24170f" />
      <circle cx="0" cy={side * 10 - 2} r="1.7" fill="#fff" />
      <circle cx="-14" cy={side * 3.6} r="1.5" fill={species.outline} />
    {/each}
  </g>
</g>
