<!-- A player's own board, with the keys that play it. -->
<script lang="ts">
  import { wordsForRound } from '@tumbletile/words';
  import { tick, untrack } from 'svelte';
  import Button from '../../../ui/Button.svelte';
  import { catchFocus } from '../../../ui/focus.ts';
  import type { WordsSession } from '../session.ts';
  import Flights from '../table/Flights.svelte';
  import { offerFor } from '../table/offer.ts';
  import Table from '../table/Table.svelte';
  import WordsMade from '../WordsMade.svelte';
  import ClassList from './ClassList.svelte';
  import Extras from './Extras.svelte';
  import { actionFor } from './keys.ts';
  import Log from './Log.svelte';
  import type { Narrator } from './narrator.svelte.ts';
  import { Player } from './player.svelte.ts';
  import Prompt from './Prompt.svelte';
  import Status from './Status.svelte';

  interface Props {
    session: WordsSession;
    seat: number;
    narrator: Narrator;
  }

  const { session, seat, narrator }: Props = $props();

  const player = untrack(() => new Player(session, seat));
  const { board, judged } = $derived(player.shown);
  const { options } = $derived(session.room);
  const wordCount = $derived(board.made.length);
  let section: HTMLElement;

  function onkeydown(event: KeyboardEvent): void {
    const action = actionFor(event);
    if (!action) return;
    event.preventDefault();
    if (!event.repeat) player.act(action);
  }

  // A button that kept the focus after a click would take Space and Enter from the game.
  function onmousedown(event: MouseEvent): void {
    const button = event.target instanceof Element ? event.target.closest('button') : null;
    if (!button || !section.contains(button) || button.closest('dialog')) return;
    event.preventDefault();
    section.focus({ preventScroll: true });
  }

  /** A class's list stays in view instead, as it tells what to make next. */
  function showNewest(pad: HTMLElement): void {
    if (wordCount > 0 && !options.list) void tick().then(() => pad.scrollTo(0, pad.scrollHeight));
  }

  // The slot at the start leaves with its word, and may have had the focus.
  $effect(() => {
    void board;
    void tick().then(() => section?.isConnected && catchFocus(section));
  });
</script>

<svelte:window {onkeydown} {onmousedown} />

{#snippet finish()}
  <Button kind="primary" large wide onclick={() => player.act('give-up')}>Finish</Button>
{/snippet}

<Flights layout={player.layout}>
  <section bind:this={section} aria-label="Your board" tabindex="-1">
    <div class="side">
      <Status {session} {seat} score={board.score} />
      <div class={['notes', { listed: options.list }]}>
        <!-- svelte-ignore a11y_no_noninteractive_tabindex (What scrolls must be reached by keyboard.) -->
        <div class="stack" role="group" aria-label="Words" tabindex="0" {@attach showNewest}>
          {#if options.list}<ClassList
              list={wordsForRound(options, session.room.match - 1)}
              made={board.made}
            />{/if}
          <WordsMade words={board.made} listed={options.list} />
          {#if !options.list && board.made.length === 0}<p class="soft">
              Your words will gather here.
            </p>{/if}
        </div>
      </div>
      <div class="log"><Log lines={narrator.lines} /></div>
    </div>
    <div class="prompt"><Prompt {player} {narrator} /></div>
    <div class="table">
      <Table
        layout={player.layout}
        deckCount={board.deckCount}
        offer={offerFor(board, judged)}
        rules={options}
        controls={player}
        spent={player.spent ? finish : undefined}
      />
    </div>
    <div class="extras"><Extras {session} {player} lines={narrator.lines} /></div>
  </section>
</Flights>

<style>
  section {
    position: relative;
    display: grid;
    flex: 1;
    grid-template:
      'side' auto
      'prompt' auto
      'table' 1fr
      'extras' auto / minmax(0, 1fr);
    width: 100%;
    max-width: 40rem;
    min-height: 100%;
    margin: 0 auto;
    padding: 0 var(--space-3) var(--space-1);
  }

  .side {
    display: flex;
    flex-direction: column;
    grid-area: side;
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
    gap: var(--space-2);
    overflow-y: auto;
    scrollbar-width: thin;
  }

  .notes p {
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

  .prompt {
    grid-area: prompt;
  }

  .table {
    display: grid;
    grid-area: table;
  }

  .extras {
    grid-area: extras;
  }

  @media (orientation: portrait) and (min-height: 44rem) and (width < 56rem) {
    section {
      grid-template-rows: 1fr auto minmax(min-content, 57dvh) auto;
    }

    .side {
      padding: var(--space-3) var(--space-3) var(--space-1);
      border: 1px solid var(--line);
      border-radius: var(--radius-m);
      background: var(--paper-raised);
    }

    .notes {
      --word-tile: 26px;
      display: block;
      margin-top: var(--space-1);
    }
  }

  @media (orientation: landscape) and (min-width: 34rem) {
    section {
      grid-template:
        'side table' 1fr
        'prompt table' auto
        'extras table' auto / minmax(0, 2fr) minmax(0, 4fr);
      gap: 0 var(--space-4);
      max-width: 64rem;
      padding-top: 6px;
    }

    .notes {
      display: block;
    }
  }

  @media (min-width: 56rem) and (min-height: 36rem) {
    section {
      --score-size: 3rem;
      --rival-width: 12rem;
      --rival-padding: 6px 10px 9px;
      grid-template:
        '. .' 1fr
        '. prompt' auto
        'side table' minmax(min-content, min(76dvh, 46rem))
        '. extras' auto
        '. .' 1fr / minmax(19.5rem, 1fr) minmax(0, 2.3fr);
      gap: var(--space-1) var(--space-6);
      max-width: clamp(60rem, 120dvh, 78rem);
      padding-inline: var(--space-5);
    }

    .side {
      gap: var(--space-3);
      padding: var(--space-4);
      border: 1px solid var(--line);
      border-radius: var(--radius-l);
      background: var(--paper-raised);
    }

    .notes {
      --word-tile: 30px;
      flex: 3;
    }

    .log {
      display: block;
      height: min(9rem, 17dvh);
      border-top: 1px solid var(--line);
    }

    .log > :global(*) {
      mask-image: linear-gradient(transparent, black 1.5rem);
    }

    .log > :global(:focus-visible) {
      mask-image: none;
    }
  }

  @media (min-width: 90rem) and (min-height: 58rem) {
    section {
      --text-s: 1.0625rem;
      --text-m: 1.25rem;
      --text-l: 1.625rem;
      --score-size: 4rem;
      grid-template-columns: 25rem minmax(0, 1fr);
      max-width: 88rem;
    }

    .notes {
      --word-tile: 40px;
    }

    .log {
      height: 11rem;
    }
  }
</style>
