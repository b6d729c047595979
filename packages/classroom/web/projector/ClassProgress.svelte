<!-- How the class is doing as a whole. -->
<script lang="ts">
  import Bar from '@tumbletile/ui/Bar.svelte';
  import Sentence from '@tumbletile/ui/Sentence.svelte';
  import WrapList from '@tumbletile/ui/WrapList.svelte';
  import { progressOf } from '@tumbletile/words/web/race/racers.ts';
  import { useWordsSession } from '@tumbletile/words/web/session.ts';
  import TileWord from '@tumbletile/words/web/TileWord.svelte';
  import { t } from '../../messages/index.ts';
  import type { Round } from '../round.svelte.ts';

  const { round }: { round: Round } = $props();
  const session = useWordsSession();

  const { racers, finished, words } = $derived(round);
  const playing = $derived(session.room.phase === 'playing');
  const seats = $derived(new Set(racers.map(({ seat }) => seat)));
  const made = $derived(
    session.events.filter(({ type, seat }) => type === 'scored' && seats.has(seat)).length,
  );
  const score = $derived(racers.reduce((sum, racer) => sum + racer.score, 0));
</script>

<section class="card" aria-label={t('class.board.progress')}>
  {#if words.length > 0}
    <WrapList label={t('class.round-words')} gap="0.6em 1.4em">
      {#each words as word (word)}<li><TileWord {word} /></li>{/each}
    </WrapList>
  {/if}
  {#if playing}<Bar share={progressOf(racers)} />{/if}
  <div class="figures">
    <p><Sentence parts={t.parts('class.board.made', { count: made })} /></p>
    <p><Sentence parts={t.parts('class.board.points', { count: score })} /></p>
    {#if playing}<p>
        <Sentence parts={t.parts('class.board.finished', { count: finished, of: racers.length })} />
      </p>{/if}
  </div>
</section>

<style>
  section {
    --bar: 0.9em;
    --wrap-align: center;
    --word-tile: 2.3em;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1.1em;
    padding: 1.5em 1.4em 1.1em;
    border-radius: 1em;
  }

  .figures {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5em 1.4em;
    justify-content: space-evenly;
  }

  p :global(strong) {
    margin-inline-end: 0.1em;
    color: var(--accent);
    font: 600 2.4em / 1 var(--font-display);
  }
</style>
