<!-- What the reader made of the text, for the teacher to correct. -->
<script lang="ts">
  import { quoted, spell } from '@tumbletile/lexicon/reader';
  import { locale } from '@tumbletile/messages';
  import Button from '@tumbletile/ui/Button.svelte';
  import Choice from '@tumbletile/ui/Choice.svelte';
  import Sentence from '@tumbletile/ui/Sentence.svelte';
  import WrapList from '@tumbletile/ui/WrapList.svelte';
  import { LONGEST_LIST, problemWithSize } from '@tumbletile/words/rules';
  import TileWord from '@tumbletile/words/web/TileWord.svelte';
  import { t } from '../../messages/index.ts';
  import LeftOut from './LeftOut.svelte';
  import type { ListText } from './list-text.svelte.ts';
  import WordToggle from './WordToggle.svelte';

  const { source }: { source: ListText } = $props();

  const NAME_LENGTH = 16;

  const { words, candidates, reading, text } = $derived(source);
  const untidy = $derived(
    words.length > 0 && text.trim().toUpperCase() !== words.join('\n').toUpperCase(),
  );
  const taken = $derived(reading.columns.filter((column) => column.taken));
  const inDoubt = $derived(reading.columns.some((column) => column.inDoubt));
  const options = $derived<{ value: number | 'all'; label: string }[]>([
    ...reading.columns.map(({ number, name }) => ({
      value: number,
      label: `${number}: ${name.slice(0, NAME_LENGTH)}${name.length > NAME_LENGTH ? '…' : ''}`,
    })),
    { value: 'all', label: t('class.list.all-columns') },
  ]);
  const column: number | 'all' | undefined = $derived(
    taken.length === reading.columns.length ? 'all' : taken.length === 1 ? taken[0]?.number : 0,
  );
  const guesses = $derived(
    reading.guesses.filter((guess) => words.includes(spell(guess.text, source.spelling))),
  );
  const either = new Intl.ListFormat(locale(), { type: 'disjunction' });
</script>

<section class="card stack" aria-label={t('class.list.understood')}>
  <div class="top">
    <h2 aria-live="polite">
      {words.length > 0 ? t('class.list.count', { count: words.length }) : t('class.list.none')}
    </h2>
    {#if words.length > 0}
      <Button kind="quiet" unavailable={!untidy} onclick={() => source.tidy()}
        >{t('class.list.tidy')}</Button
      >
    {/if}
  </div>
  {#if reading.columns.length > 1 || source.snapshot.column}
    <div class={{ question: inDoubt }}>
      <Choice
        label={t('class.list.which-column')}
        {options}
        value={column ?? 0}
        onchange={(picked: number | 'all') => source.pickColumn(picked)}
      />
    </div>
  {/if}
  {#if words.length > LONGEST_LIST}<p class="question" role="alert">
      {problemWithSize(words.length)?.message}
    </p>{/if}
  {#if candidates.length > 0 && candidates.length <= 2 * LONGEST_LIST}
    <p class="soft">{t('class.list.tap-out')}</p>
    <WrapList label={t('class.list.words')} gap="var(--space-1)">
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
      <TileWord word="ABC" />
      <p class="soft">{t('class.list.anything')}</p>
    </div>
  {/if}
  {#if guesses.length > 0}
    <p class="question">
      <Sentence
        parts={t.parts('class.list.is-heading', {
          words: either.format(guesses.map((guess) => quoted(guess.text))),
        })}
      >
        {#snippet piece(text: string)}<bdi translate="no">{text}</bdi>{/snippet}
      </Sentence>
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
