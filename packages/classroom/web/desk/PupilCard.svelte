<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Bar from '@tumbletile/ui/Bar.svelte';
  import Name from '@tumbletile/ui/Name.svelte';
  import PlayerToken from '@tumbletile/ui/PlayerToken.svelte';
  import { isOpen, points } from '@tumbletile/words/rules';
  import type { Racer } from '@tumbletile/words/web/race/racers.ts';
  import { useWordsSession } from '@tumbletile/words/web/session.ts';
  import { t } from '../../messages/index.ts';

  interface Props {
    seat: number;
    name: string;
    racer: Racer | undefined;
    /** The round's words. */
    words: readonly string[];
    onedit: () => void;
  }

  const { seat, name, racer, words, onedit }: Props = $props();
  const session = useWordsSession();

  const board = $derived(session.room.view?.boards[seat]);
  const made = $derived(
    board && isOpen(board) && board.made.length > 0
      ? t('class.pupil.made', { words: board.made.join(', ') })
      : t('class.pupil.made-none'),
  );
  const word = $derived(board && isOpen(board) ? t('class.pupil.word', { word: board.word }) : '');
  const hand = $derived(board && isOpen(board) ? t('class.pupil.hand', { hand: board.hand }) : '');
  const away = $derived(session.presence.away.includes(seat));
</script>

<li class={{ over: racer?.over, away }}>
  <button aria-label={t('class.pupil.edit', { name })} onclick={onedit}>
    <PlayerToken {seat} size={20} />
    <span class="name"
      ><b><Name {name} /></b>
      {#if away && !racer}<small class="soft">{t('class.pupil.away')}</small>{/if}</span
    >
    <Pencil size={14} color="var(--ink-soft)" />
  </button>
  {#if racer && board && isOpen(board)}
    <div class="board">
      <p class="letters" translate="no" dir="ltr">
        {#if board.word}
          <small class="word" role="img" aria-label={word} title={word}>{board.word}</small>
        {:else if board.made.length > 0}
          <small class="made"
            ><Check
              size="1em"
              strokeWidth={3.5}
              role="img"
              aria-label={t('class.pupil.last')}
            />{board.made.at(-1)}</small
          >
        {/if}
        {#if board.hand}<small class="soft hand" role="img" aria-label={hand} title={hand}
            >{board.hand}</small
          >{/if}
      </p>
      <div class="bars" role="img" aria-label={made} title={made}>
        {#each words as word (word)}
          <Bar share={board.made.includes(word) ? 1 : 0} />
        {:else}
          <Bar share={racer.progress} />
        {/each}
      </div>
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
    gap: 6px;
    align-items: center;
    min-height: var(--target);
    padding: var(--space-1) var(--space-2);
    border: 0;
    border-radius: inherit;
    background: none;
    text-align: start;
  }

  .name {
    flex: 1;
    min-width: 0;
    line-height: 1.15;
  }

  .board {
    --bar: 6px;
    display: grid;
    grid-template: 1fr auto auto / minmax(0, 1fr);
    gap: 3px;
    margin-top: calc(-1 * var(--space-1));
    padding: 0 var(--space-2) var(--space-1);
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
    flex-wrap: nowrap;
    min-height: 25px;
  }

  .word,
  .hand {
    padding: 0 var(--space-1);
    overflow: hidden;
    border-radius: 5px;
    font-family: var(--font-display);
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .word {
    background: var(--ivory);
    box-shadow: 0 2px 0 var(--ivory-edge);
    color: var(--on-ivory);
  }

  .hand {
    flex: 0 9 auto;
    min-width: 1.5em;
    margin-inline-start: auto;
    background: var(--paper-sunken);
  }

  .made {
    display: flex;
    gap: 2px;
    align-items: center;
    color: var(--good);
    font-weight: 800;
    overflow-wrap: anywhere;
  }

  .bars {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: 2px;
  }
</style>
