<!-- What the reader made of the text: the words, and all that it passed over. -->
<script lang="ts">
  import { quoted } from '@tumbletile/lexicon/reader';
  import Button from '@tumbletile/ui/Button.svelte';
  import { LONGEST_LIST } from '@tumbletile/words/rules';
  import Chips from '@tumbletile/words/web/Chips.svelte';
  import TileWord from '@tumbletile/words/web/TileWord.svelte';
  import { count } from '../count.ts';
  import type { Draft } from './draft.svelte.ts';

  const { draft }: { draft: Draft } = $props();

  const SHOWN = 20;

  const { words, skipped, repeats, asides } = $derived(draft.source.reading);
  const leftOut = $derived([
    ...(repeats > 0 ? [count(repeats, 'repeat')] : []),
    ...asides.slice(0, SHOWN),
  ]);
  const untidy = $derived(
    words.length > 0 && draft.source.text.trim().toUpperCase() !== words.join('\n'),
  );
</script>

<section class="card stack" aria-label="What was understood">
  <div class="top">
    <h2 aria-live="polite">{words.length > 0 ? count(words.length, 'word') : 'No words yet'}</h2>
    {#if words.length > 0}
      <Button kind="quiet" unavailable={!untidy} onclick={() => draft.source.tidy()}>Tidy up</Button
      >
    {/if}
  </div>
  {#if words.length > LONGEST_LIST}
    <p class="problem" role="alert">{draft.problem}</p>
  {:else if words.length > 0}
    <Chips label="Words" {words} />
  {:else if !draft.source.text.trim()}
    <div class="empty">
      <TileWord word="SPELL" />
      <p class="soft">Numbers, bullets, titles and definitions are fine: we pick out the words.</p>
    </div>
  {/if}
  {#if skipped.length > 0}
    <h3>{skipped.length} skipped</h3>
    <ul aria-label="Skipped">
      {#each skipped.slice(0, SHOWN) as { entry, line, reason }, index (index)}
        <li>
          <b><bdi>{quoted(entry)}</bdi></b>
          {reason} <span class="soft">(line&nbsp;{line})</span>
        </li>
      {/each}
      {#if skipped.length > SHOWN}<li>and {skipped.length - SHOWN} more</li>{/if}
    </ul>
  {/if}
  {#if leftOut.length > 0}
    <p class="soft">Left out: {leftOut.join('; ')}.</p>
  {/if}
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

  .problem {
    color: var(--accent);
    font-weight: 700;
  }

  ul {
    padding-left: 1.2em;
  }
</style>
