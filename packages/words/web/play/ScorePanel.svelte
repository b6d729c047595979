<!-- Beside or above the table: the score, and as many of the words and the log as there is room for. -->
<script lang="ts">
  import { tick } from 'svelte';
  import type { OpenBoard } from '../../rules/index.ts';
  import Chips from '../Chips.svelte';
  import { listedIn, roundWordsOf, useWordsSession } from '../session.ts';
  import WordsMade from '../WordsMade.svelte';
  import Log from './Log.svelte';
  import Status from './Status.svelte';

  interface Props {
    seat: number;
    tag?: string;
    board: OpenBoard;
    lines: readonly string[];
  }

  const { seat, tag, board, lines }: Props = $props();
  const session = useWordsSession();

  const words = $derived(roundWordsOf(session));
  const listed = $derived(words.length > 0);
  const wordCount = $derived(board.made.length);

  /** A class's list stays in view instead, as it tells what to make next. */
  function showNewest(pad: HTMLElement): void {
    if (wordCount > 0 && !listed) void tick().then(() => pad.scrollTo(0, pad.scrollHeight));
  }
</script>

<div class="panel">
  <Status {seat} {tag} score={board.score} />
  <div class={['notes', { listed }]}>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (What scrolls must be reached by keyboard.) -->
    <div class="stack" role="group" aria-label="Words" tabindex="0" {@attach showNewest}>
      {#if listed}
        <Chips label="Words on the list" {words} made={board.made} />
      {:else if wordCount === 0}
        <p class="soft">Your words will gather here.</p>
      {/if}
      <WordsMade words={board.made} listed={listedIn(session)} />
    </div>
  </div>
  <div class="log"><Log {lines} /></div>
</div>

<style>
  .panel {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
  }

  .notes {
    --word-tile: 24px;
    position: relative;
    display: none;
    flex: 1;
    min-height: var(--target);
    font-size: var(--text-s);
  }

  .notes > div {
    position: absolute;
    inset: 0;
    gap: 0.75em;
    overflow-y: auto;
    scrollbar-width: thin;
  }

  p {
    padding-top: var(--space-3);
    text-align: center;
  }

  .listed {
    display: block;
    min-height: 3.125rem;
  }

  .log {
    display: none;
  }

  @media (orientation: portrait) and (min-height: 44rem),
    (min-width: 56rem) and (min-height: 36rem) {
    .panel {
      padding: var(--space-3) var(--space-3) var(--space-1);
      border: 1px solid var(--line);
      border-radius: var(--radius-m);
      background: var(--paper-raised);
    }

    .notes {
      --word-tile: 30px;
      display: block;
      margin-top: var(--space-1);
      font-size: var(--text-m);
    }
  }

  @media (orientation: landscape) and (min-width: 34rem) {
    .notes {
      display: block;
    }
  }

  @media (min-width: 56rem) and (min-height: 36rem) {
    .panel {
      --score-size: 3rem;
      --rival-width: 12rem;
      --rival-padding: 6px 10px 9px;
      gap: var(--space-3);
      padding: var(--space-4);
      border-radius: var(--radius-l);
    }

    .notes {
      --word-tile: clamp(30px, 4.2dvh, 44px);
    }

    .log {
      display: grid;
      grid-template-rows: min(11rem, 17dvh);
      border-top: 1px solid var(--line);
    }

    .log > :global(:not(:focus-visible)) {
      mask-image: linear-gradient(transparent, black 1.5rem);
    }
  }
</style>
