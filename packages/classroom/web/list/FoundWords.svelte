<!-- What the reader made of the text, for the teacher to correct. -->
<script lang="ts">
  import { fold, quoted } from '@tumbletile/lexicon/reader';
  import Button from '@tumbletile/ui/Button.svelte';
  import Choice from '@tumbletile/ui/Choice.svelte';
  import WrapList from '@tumbletile/ui/WrapList.svelte';
  import { LONGEST_LIST } from '@tumbletile/words/rules';
  import TileWord from '@tumbletile/words/web/TileWord.svelte';
  import { count } from '../count.ts';
  import type { Draft } from './draft.svelte.ts';
  import LeftOut from './LeftOut.svelte';
  import WordToggle from './WordToggle.svelte';

  const { draft }: { draft: Draft } = $props();

  const NAME_LENGTH = 16;

  const source = $derived(draft.source);
  const { words, candidates, reading, text } = $derived(source);
  const untidy = $derived(words.length > 0 && text.trim().toUpperCase() !== words.join('\n'));
  const taken = $derived(reading.columns.filter((column) => column.taken));
  const inDoubt = $derived(reading.columns.some((column) => column.inDoubt));
  const options = $derived<{ value: number | 'all'; label: string }[]>([
    ...reading.columns.map(({ number, name }) => ({
      value: number,
      label: `${number}: ${name.slice(0, NAME_LENGTH)}${name.length > NAME_LENGTH ? '…' : ''}`,
    })),
    { value: 'all', label: 'All' },
  ]);
  const column: number | 'all' | undefined = $derived(
    taken.length === reading.columns.length ? 'all' : taken.length === 1 ? taken[0]?.number : 0,
  );
  const guesses = $derived(reading.guesses.filter((guess) => words.includes(fold(guess.text))));
</script>

<section class="card stack" aria-label="What was understood">
  <div class="top">
    <h2 aria-live="polite">{words.length > 0 ? count(words.length, 'word') : 'No words yet'}</h2>
    {#if words.length > 0}
      <Button kind="quiet" unavailable={!untidy} onclick={() => source.tidy()}>Tidy up</Button>
    {/if}
  </div>
  {#if reading.columns.length > 1 || source.snapshot.column}
    <div class={{ question: inDoubt }}>
      <Choice
        label="Which column has the words?"
        {options}
        value={column ?? 0}
        onchange={(picked: number | 'all') => source.pickColumn(picked)}
      />
    </div>
  {/if}
  {#if words.length > LONGEST_LIST}<p class="question" role="alert">{draft.problem}</p>{/if}
  {#if candidates.length > 0 && candidates.length <= 2 * LONGEST_LIST}
    <p class="soft">Tap a word to leave it out.</p>
    <WrapList label="Words" gap="var(--space-1)">
      {#each candidates as word (word)}
        <li>
          <WordToggle
            text={word}
            struck
            taken={source.has([word])}
            onclick={() => source.toggle([word])}
          />
        </li>
      {/each}
    </WrapList>
  {:else if !text.trim()}
    <div class="empty">
      <TileWord word="SPELL" />
      <p class="soft">Numbers, bullets, titles and definitions are fine: we pick out the words.</p>
    </div>
  {/if}
  {#if guesses.length > 0}
    <p class="question">
      Is <bdi translate="no">{guesses.map((guess) => quoted(guess.text)).join(' or ')}</bdi> a heading?
      If so, tap it above.
    </p>
  {/if}
  <LeftOut {source} />
</section>

<style>
  .top {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    min-height: 48px;
  }

  .empty {
    --word-tile: 46px;
    display: grid;
    gap: var(--space-4);
    justify-items: center;
    max-width: 20rem;
    margin: var(--space-5) auto;
    text-align: center;
  }

  p.question,
  .question :global(legend) {
    color: var(--accent);
    font-weight: 700;
  }
</style>
