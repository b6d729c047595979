<script lang="ts">
  import type { Replay } from '@tumbletile/engine';
  import { onDestroy, untrack } from 'svelte';
  import { describe, describeOpening } from '../../rules/index.ts';
  import Board from '../board/Board.svelte';
  import Die from '../Die.svelte';
  import { namesOf } from '../match-events.ts';
  import OddsBar from '../odds/OddsBar.svelte';
  import Players from '../play/Players.svelte';
  import { Animator } from '../animation/animator.svelte.ts';
  import { eventsOf, startOf } from './replay-events.ts';

  const { replay, step }: { replay: Replay; step: number } = $props();

  let before = untrack(() => step);
  const animator = untrack(() => new Animator(startOf(replay), eventsOf(replay, step)));
  const names = $derived(namesOf(replay.seats));

  /** The last step that has been seen to its end. */
  const lines = $derived.by(() => {
    const { events, state } = animator;
    if (events.length === 0) return describeOpening(names);
    const thrown = events.findLastIndex((event) => 'die' in event);
    const from = events[thrown - 1]?.type === 'timed-out' ? thrown - 1 : thrown;
    return events.slice(from).flatMap((event) => describe(event, { names, ...state }));
  });

  $effect(() => {
    const events = eventsOf(replay, step);
    const onwards = step === before + 1;
    before = step;
    untrack(() => (onwards ? animator.play(events) : animator.show(events)));
  });

  onDestroy(() => animator.stop());
</script>

<div class="frame">
  <Players state={animator.state} seats={replay.seats} />
  <div class="board"><Board {animator} {names} /></div>
  <div class="told">
    <Die thrown={animator.throws.at(-1)} {animator} />
    <p aria-live="polite">{lines.join(' ')}</p>
  </div>
  <OddsBar state={animator.state} {names} />
</div>

<style>
  .frame {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    --board: max(13rem, 100dvh - 21.5rem);
    width: min(100%, max(24rem, var(--board)));
    margin-inline: auto;
  }

  .board {
    justify-self: center;
    width: min(100%, var(--board));
  }

  .told {
    --die: 44px;
    display: flex;
    gap: var(--space-3);
    align-items: center;
    min-height: 4em;
    font-size: var(--text-s);
    font-weight: 700;
    line-height: 1.3;
  }

  p {
    min-width: 0;
  }

  /* A phone on its side. */
  @media (max-height: 30rem) and (orientation: landscape) {
    .frame {
      grid-template: auto auto 1fr / var(--board) minmax(0, 26rem);
      --board: calc(100dvh - 7rem);
      column-gap: var(--space-4);
      justify-content: center;
      width: auto;
    }

    .board {
      grid-area: 1 / 1 / 4;
    }
  }
</style>
