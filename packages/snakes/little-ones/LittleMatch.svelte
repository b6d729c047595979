<!-- A match with nothing to read: faces, the board, a number and a die. -->
<script lang="ts">
  import { playSound, vibrate } from '@tumbletile/ui/device/sound.ts';
  import { stopSpeaking } from '@tumbletile/ui/device/speech.ts';
  import type { Ending } from '@tumbletile/ui/feature.ts';
  import { useSession } from '@tumbletile/ui/room/session.svelte.ts';
  import { onDestroy, untrack } from 'svelte';
  import Board from '../web/board/Board.svelte';
  import { boardSize } from '../web/board/layout.ts';
  import type { SnakesSession } from '../web/match-events.ts';
  import { LiveMatch } from '../web/play/live-match.svelte.ts';
  import type { Figure } from './animals.ts';
  import AnimalToken from './AnimalToken.svelte';
  import BigDie from './BigDie.svelte';
  import Cheer from './Cheer.svelte';
  import Lineup from './Lineup.svelte';
  import { Narrator } from './narrator.svelte.ts';
  import NextSquare from './NextSquare.svelte';
  import Portrait from './Portrait.svelte';

  const { figures, tapping, ending }: { figures: Figure[]; tapping: boolean; ending: Ending } =
    $props();
  const session = useSession() as SnakesSession;

  const narrator = new Narrator(session, () => tapping);
  const match = new LiveMatch(session, narrator);
  const { animator } = match;

  const { rules, turn, squares, order, winner } = $derived(animator.state);
  const { width, height } = $derived(boardSize(rules));
  const figureOf = (seat: number): Figure => figures[seat] ?? 'robot';
  /** After how many events all has been told, and someone's throw is awaited. */
  const restingAt = $derived(
    winner === null && animator.events.length === session.events.length
      ? animator.events.length
      : null,
  );
  const ours = $derived(restingAt !== null && session.room.you.seats.includes(turn));

  $effect(() => {
    if (restingAt === null) return;
    untrack(() => {
      narrator.sayTurn(turn);
      if (!ours) return;
      playSound('turn');
      vibrate();
    });
  });

  onDestroy(stopSpeaking);
</script>

<div class="box" data-rapid>
  {#if match.ended}
    <Cheer {match} {narrator} {figureOf} {ending} />
  {:else}
    <div class="table" style:--shape={width / height}>
      <div class="lineup"><Lineup {match} {figureOf} /></div>
      <div class="board">
        <Board {animator} names={match.context.names}>
          {#snippet token(place)}<AnimalToken {...place} figure={figureOf(place.seat)} />{/snippet}
          {#snippet overlay()}
            {#if narrator.awaited}
              <NextSquare {rules} square={narrator.awaited.square} ontap={narrator.awaited.tap} />
            {/if}
          {/snippet}
        </Board>
      </div>
      <div class="dock">
        {#key turn}
          <div class="who" aria-hidden="true">
            <Portrait figure={figureOf(turn)} seat={turn} />
            {#if order}<b>{narrator.counted ?? squares[turn]}</b>{/if}
          </div>
        {/key}
        <BigDie {match} {ours} onearly={() => restingAt !== null && narrator.sayTurn(turn)} />
      </div>
    </div>
  {/if}
</div>

<style>
  .box {
    height: 100%;
    overflow: hidden auto;
    container: little / size;
    user-select: none;
  }

  .table {
    --die: clamp(88px, min(36cqw, 22cqh), 260px);
    --face: clamp(44px, 9cqh, 96px);
    --board: min(100cqw - 12px, (100cqh - var(--die) - var(--face) - 56px) * var(--shape));
    display: grid;
    grid-template: 'lineup' 'board' 'dock' / minmax(0, 1fr);
    align-content: space-evenly;
    place-items: center;
    height: 100%;
  }

  .lineup {
    grid-area: lineup;
  }

  .board {
    grid-area: board;
    width: var(--board);
  }

  .dock {
    display: flex;
    grid-area: dock;
    gap: calc(var(--die) * 0.24);
  }

  .who {
    position: relative;
    width: var(--die);
    animation: arrive 0.35s ease-out;
  }

  b {
    position: absolute;
    inset-inline-start: -10%;
    bottom: -6%;
    min-width: 1.5em;
    padding: 0 0.2em;
    border-radius: 0.75em;
    background: var(--ink);
    color: var(--paper);
    font: 600 calc(var(--die) * 0.3) / 1.4 var(--font-display);
    text-align: center;
  }

  @container little (orientation: landscape) {
    .table {
      --die: clamp(88px, min(14cqw, 34cqh), 260px);
      --face: clamp(44px, 6cqw, 110px);
      --board: min(100cqw - 2.5 * var(--die) - 48px, (100cqh - 28px) * var(--shape));
      grid-template: 'board lineup' 1fr 'board dock' 1.6fr / auto auto;
      justify-content: space-evenly;
    }
  }

  @keyframes arrive {
    from {
      scale: 0.5;
    }
  }
</style>
