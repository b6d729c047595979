<script lang="ts">
  import type { Ending } from '@tumbletile/ui/feature.ts';
  import type { Snippet } from 'svelte';
  import { t } from '../../messages/index.ts';
  import Board from '../board/Board.svelte';
  import { boardSize } from '../board/layout.ts';
  import OddsBar from '../odds/OddsBar.svelte';
  import type { LiveMatch } from './live-match.svelte.ts';
  import Log from './Log.svelte';
  import Players from './Players.svelte';

  interface Props {
    match: LiveMatch;
    oddsShown: boolean;
    /** For reading from across a room. */
    large?: boolean;
    ending: Ending;
    /** The die and what goes with it, while the match lasts. */
    children: Snippet;
  }

  const { match, oddsShown, large, ending, children }: Props = $props();

  const { animator, context, session, ended } = $derived(match);
  const { width, height } = $derived(boardSize(context.rules));
</script>

<div class="box">
  <div class={['table', { large, ended }]} style:--shape={width / height}>
    <div class="board"><Board {animator} names={context.names} /></div>
    <div class="side">
      {#if ended}<div class="ending">
          {@render ending({
            measure: { title: t('snakes.square'), values: animator.state.squares },
          })}
        </div>{:else}
        <div class="players">
          <Players
            state={animator.state}
            seats={session.room.seats}
            away={session.presence.away}
            yours={session.room.you.seats}
          />
          {#if oddsShown}<OddsBar state={animator.state} names={context.names} />{/if}
        </div>
        <div class="dock">{@render children()}</div>{/if}
      <div class="log"><Log events={animator.events} {context} /></div>
    </div>
  </div>
</div>

<style>
  .box {
    height: 100%;
    overflow: hidden auto;
    container: table / size;
  }

  .table {
    --die: clamp(48px, 8.5cqh, 4.25em);
    --gap: clamp(4px, 3.5cqh - 14px, 14px);
    /* The height of all but the board, with the log at its shortest. */
    --rest: calc(9.75em + var(--die) + 4 * var(--gap) + 6px);
    --board: min(100cqw - 12px, max(220px, (100cqh - var(--rest)) * var(--shape)));
    display: flex;
    flex-direction: column;
    gap: var(--gap);
    width: max(var(--board), min(100cqw - 12px, 26em));
    min-height: 100%;
    margin: 0 auto;
    padding-bottom: calc(var(--gap) + 4px);
    font-size: max(1rem, 2.6cqw);
  }

  .side {
    display: contents;
  }

  .board {
    align-self: center;
    width: var(--board);
    margin-bottom: 2px;
  }

  .players,
  .dock,
  .log {
    display: flex;
    flex-direction: column;
    gap: 0.3em;
  }

  .players,
  .ending {
    order: -1;
  }

  .ending {
    font-size: 1rem;
  }

  .log {
    flex: 1;
  }

  .ended:not(.large) .log {
    min-height: 10em;
  }

  /* At the bottom of a phone, where a thumb reaches it. */
  .dock {
    order: 1;
    gap: 0.45em;
  }

  @container table (orientation: landscape) {
    .table {
      --margin: clamp(6px, 2.2cqh, 28px);
      --side: 18em;
      --board: min(
        (100cqh - 2 * var(--margin)) * var(--shape),
        max(50cqw, 100cqw - var(--side) - 4 * var(--margin))
      );
      --die: clamp(48px, 10cqh, 5em);
      flex-direction: row;
      gap: calc(2 * var(--margin));
      justify-content: center;
      width: auto;
      height: 100%;
      padding: 0 var(--margin);
      font-size: max(1rem, min(2.2cqh, 1.3cqw));
    }

    .board {
      flex: none;
      margin-bottom: var(--margin);
    }

    .side {
      display: flex;
      flex: 0 1 25em;
      flex-direction: column;
      gap: clamp(4px, 2.4cqh - 3px, 24px);
      min-width: 0;
      padding: calc(var(--margin) / 2) 6px calc(1.5 * var(--margin));
      overflow: hidden auto;
      scrollbar-width: thin;
    }

    .players,
    .dock {
      gap: clamp(4px, 1.4cqh, 14px);
    }

    .dock {
      order: 0;
    }

    .large {
      --die: 2.8em;
      font-size: max(1rem, min(3.5cqh, 2cqw));
    }
  }
</style>
