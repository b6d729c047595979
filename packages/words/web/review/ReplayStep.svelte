<script lang="ts">
  import type { Replay } from '@tumbletile/engine';
  import Name from '@tumbletile/ui/Name.svelte';
  import PlayerToken from '@tumbletile/ui/PlayerToken.svelte';
  import { t } from '../../messages/index.ts';
  import { describe, type WordsReplay } from '../../rules/index.ts';
  import { deckOf, eventsOf, positionAfter } from './replay-position.ts';
  import ReplayBoard from './ReplayBoard.svelte';

  const props: { replay: Replay; step: number } = $props();

  const replay = $derived(props.replay as WordsReplay);
  const names = $derived(replay.seats.map(({ name }) => name));
  const lines = $derived(
    (replay.steps[props.step]?.events ?? []).flatMap((event) =>
      event.type === 'dealt'
        ? [t('words.replay.dealt', { count: event.deck.length })]
        : describe(event, { names, you: null }),
    ),
  );
</script>

<div class="stack">
  <div class="boards">
    {#each names as name, seat (seat)}
      <ReplayBoard
        position={positionAfter(deckOf(replay), eventsOf(replay, seat, props.step))}
        language={replay.options.language}
        compact={names.length > 1}
        label={t('words.replay.board-of', { name })}
      >
        {#snippet title()}<PlayerToken {seat} /><Name {name} clip />{/snippet}
      </ReplayBoard>
    {/each}
  </div>
  <p translate="no">{lines.join(' ')}</p>
</div>

<style>
  .boards {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr));
    gap: var(--space-2) var(--space-5);
  }

  p {
    min-height: 2.8em;
    font-weight: 700;
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
