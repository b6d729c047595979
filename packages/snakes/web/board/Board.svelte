<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../messages/index.ts';
  import { boardOf } from '../../rules/index.ts';
  import OrderPanel from '../order/OrderPanel.svelte';
  import { describeStandings } from '../play/describe-position.ts';
  import type { Animator } from '../animation/animator.svelte.ts';
  import Artwork from './Artwork.svelte';
  import {
    boardSize,
    CORNER,
    FRAME,
    TOKEN_SIZE,
    tokenPlaces,
    type TokenOnBoard,
  } from './layout.ts';
  import BoardToken from './BoardToken.svelte';

  interface Props {
    animator: Animator;
    names: readonly string[];
    /** In place of the usual tokens. */
    token?: Snippet<[TokenOnBoard]>;
    /** Lies over the board, in place of the throws for the order. */
    overlay?: Snippet;
  }

  const { animator, names, token = usualToken, overlay }: Props = $props();

  const rules = $derived(animator.state.rules);
  const { width, height } = $derived(boardSize(rules));
  const places = $derived(tokenPlaces(animator.state.squares, boardOf(rules)));
  const ordering = $derived(animator.throws.at(-1)?.type !== 'move');
</script>

{#snippet usualToken(place: TokenOnBoard)}<BoardToken {...place} />{/snippet}

<div class="board" style:aspect-ratio="{width} / {height}" style:--corner-share={CORNER / width}>
  <div
    class="top"
    role="img"
    dir="ltr"
    aria-label={t('snakes.board', {
      standings: describeStandings(animator.state, names).join(' '),
    })}
  >
    <Artwork {rules} />
    <svg class="pieces" viewBox="{-FRAME} {-FRAME} {width} {height}" aria-hidden="true">
      {#each places as place, seat (seat)}
        {#if animator.inMotion?.seat !== seat}
          {@render token({
            ...place,
            seat,
            next: seat === animator.state.turn && !ordering && animator.state.winner === null,
          })}
        {/if}
      {/each}
      {#if animator.inMotion}{@render token({
          ...animator.inMotion,
          size: TOKEN_SIZE,
          flying: true,
        })}{/if}
    </svg>
  </div>
  {#if overlay}{@render overlay()}{:else if ordering}<OrderPanel {animator} {names} />{/if}
</div>

<style>
  .board {
    position: relative;
    width: 100%;
    container-type: inline-size;
  }

  .top {
    position: absolute;
    inset: 0;
    border-radius: calc(var(--corner-share) * 100cqw);
    box-shadow:
      0 0.8cqw 0 color-mix(in srgb, var(--wood-edge), #000 30%),
      0 1.6cqw 3cqw rgb(40 24 8 / 0.28);
  }

  /* A layer of their own, so that a hop does not paint the whole board again. */
  .pieces {
    /* The squares are pale in both themes, so the tokens keep their deep colours. */
    --piece-0: #cf3b3b;
    --piece-1: #2469c4;
    --piece-2: #22804a;
    --piece-3: #8a48c0;
    position: absolute;
    inset: 0;
    overflow: visible;
    will-change: transform;
    forced-color-adjust: none;
  }
</style>
