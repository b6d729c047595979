<script lang="ts">
  import type { Board, Square } from '../../rules/index.ts';
  import { bodyOn } from './snake-body.ts';
  import type { SnakeLook } from './snake-looks.ts';
  import { spineOf } from './snake-route.ts';

  const { head, board, look }: { head: Square; board: Board; look: SnakeLook } = $props();

  /** The head looks out of the board, upright, whichever way the body lies. */
  const SKULL = 'M-22 -9C-26 -29 -4 -31 0 -19C4 -31 26 -29 22 -9C36 2 28 22 0 22S-36 2 -22 -9Z';
  const TONGUE = 'M-2 14q-1 11 -11 13l-8 -2m8 2l-5 7';

  const spine = $derived(spineOf(head, board));
  const body = $derived(bodyOn(spine, look.pattern));
  const pose = $derived(spine.at(0));
  const tilt = $derived(14 * Math.cos(pose.angle));
  const facing = $derived(`translate(${pose.x} ${pose.y}) rotate(${tilt})`);
</script>

<g transform="translate(3 6)" fill="#3a2410" opacity="0.2">
  <path d={body.outline} />
  <path d={SKULL} transform={facing} />
</g>
<g stroke-linejoin="round" stroke-linecap="round">
  <path d={body.outline} fill={look.skin} />
  <path d={body.marks} fill={look.marks} />
  <path d={body.sheen} fill="#fff" opacity="0.22" />
  <path d={body.shade} fill={look.outline} opacity="0.22" />
  <path d={body.outline} fill="none" stroke={look.outline} stroke-width="2.6" />
  <g transform={facing}>
    <path d={SKULL} fill={look.skin} stroke={look.outline} stroke-width="2.6" />
    <path d="M-25 6Q0 21 25 6Q20 20.5 0 20.5T-25 6Z" fill="#fff6dc" opacity="0.55" />
    <path d={TONGUE} fill="none" stroke="#fff6dc" stroke-width="6" />
    <path d={TONGUE} fill="none" stroke="#c9203a" stroke-width="3.6" />
    <path d="M-20 6Q0 19 20 6" fill="none" stroke={look.outline} stroke-width="2.6" />
    {#each [-1, 1] as side (side)}
      <circle cx={side * 11.5} cy="-13.5" r="8.2" fill="#fff" />
      <ellipse cx={side * 10.5} cy="-12" rx="4" ry="5.4" fill="#24170f" />
      <circle cx={side * 10.5 - 1.2} cy="-14.2" r="1.5" fill="#fff" />
      <circle cx={side * 4.5} cy="2" r="1.6" fill={look.outline} />
    {/each}
  </g>
</g>
