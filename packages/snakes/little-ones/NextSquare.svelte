<!-- Lights the square that a child is to tap, and takes the tap. It lies over the board. -->
<script lang="ts">
  import { t } from '../messages/index.ts';
  import { boardOf, type HouseRules, type Square } from '../rules/index.ts';
  import { boardSize, CELL, cornerOf, FRAME } from '../web/board/layout.ts';
  import Pointer from './Pointer.svelte';
  import { takeSpareFocus } from './spare-focus.ts';

  const { rules, square, ontap }: { rules: HouseRules; square: Square; ontap: () => void } =
    $props();

  const { width, height } = $derived(boardSize(rules));
  const { x, y } = $derived(cornerOf(square, boardOf(rules)));
</script>

<button
  type="button"
  aria-label={t('snakes.little.square', { square })}
  style:--x="{(100 * (FRAME + x + CELL / 2)) / width}%"
  style:--y="{(100 * (FRAME + y + CELL / 2)) / height}%"
  style:--cell-share={CELL / width}
  onclick={ontap}
  {@attach takeSpareFocus}><span><Pointer /></span></button
>

<style>
  /* The classic board's squares are smaller than a child's finger, so a tap near one counts. */
  button {
    --cell: calc(var(--cell-share) * 100cqw);
    --size: max(var(--cell), 56px);
    position: absolute;
    top: calc(var(--y) - var(--size) / 2);
    left: calc(var(--x) - var(--size) / 2);
    display: grid;
    place-content: center;
    width: var(--size);
    height: var(--size);
    padding: 0;
    border: 0;
    border-radius: 16%;
    background: none;
  }

  span {
    position: relative;
    width: var(--cell);
    height: var(--cell);
    border-radius: 14%;
    outline: max(3px, 0.9cqw) solid #bd4220;
    /* Faint, as it lies over the number that the child is learning. */
    background: rgb(255 221 64 / 0.12);
    box-shadow: 0 0 calc(var(--cell) / 6) calc(var(--cell) / 9) #ffd93b;
  }
</style>
