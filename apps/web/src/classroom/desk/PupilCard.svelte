<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import { isOpen, points } from '@tumbletile/words';
  import type { Racer } from '../../games/words/race/racers.ts';
  import type { WordsSession } from '../../games/words/session.ts';
  import TileWord from '../../games/words/TileWord.svelte';
  import Name from '../../ui/Name.svelte';
  import PlayerToken from '../../ui/PlayerToken.svelte';
  import Bar from '../Bar.svelte';

  interface Props {
    session: WordsSession;
    seat: number;
    name: string;
    racer: Racer | undefined;
    onedit: () => void;
  }

  const { session, seat, name, racer, onedit }: Props = $props();

  const board = $derived(session.room.view?.boards[seat]);
  const away = $derived(session.presence.away.includes(seat));
</script>

<li class={{ over: racer?.over, away }}>
  <button aria-label="Rename or remove {name}" onclick={onedit}>
    <PlayerToken {seat} size={22} />
    <b><Name {name} clip /></b>
    {#if away && !racer}<small class="soft">away</small>{/if}
    <Pencil size={15} color="var(--ink-soft)" />
  </button>
  {#if racer && board && isOpen(board)}
    <div class="board">
      <p class="letters">
        {#if board.word}<TileWord
            word={board.word}
            tone={board.verdict === 'scores' ? 'good' : 'plain'}
          />{/if}
        {#if board.hand}<small class="soft hand">hand {board.hand}</small>{/if}
      </p>
      <small class="made">{board.made.join(' · ')}</small>
      <Bar share={racer.progress} />
      <small class="figures"
        ><b>{points(racer.score)}</b> <span class="soft">{racer.state}</span></small
      >
    </div>
  {/if}
</li>

<style>
  li {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    border: 1px solid var(--line);
    border-radius: var(--radius-m);
    background: var(--paper-raised);
  }

  .over {
    border-color: var(--good);
  }

  .away {
    border: 1px dashed var(--line-strong);
    background: none;
  }

  button {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    min-height: var(--target);
    padding: 0 var(--space-3);
    border: 0;
    border-radius: inherit;
    background: none;
    text-align: start;
  }

  button b {
    display: flex;
    flex: 1;
    min-width: 0;
  }

  .board {
    --word-tile: 22px;
    --bar: 6px;
    display: grid;
    grid-template: auto 1fr auto auto / minmax(0, 1fr);
    gap: var(--space-1);
    padding: 0 var(--space-3) var(--space-2);
  }

  .letters,
  .figures {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--space-2);
    align-items: center;
    justify-content: space-between;
  }

  .letters {
    min-height: 25px;
  }

  .hand {
    overflow-wrap: anywhere;
  }

  .made {
    min-height: 1.4em;
    color: var(--good);
    font-weight: 800;
  }
</style>
