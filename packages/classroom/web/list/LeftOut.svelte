<!-- All that the reader passed over, and why. A tap takes a piece's words after all. -->
<script lang="ts">
  import { flawParts, quoted, type Reason } from '@tumbletile/lexicon/reader';
  import Button from '@tumbletile/ui/Button.svelte';
  import WrapList from '@tumbletile/ui/WrapList.svelte';
  import { count } from '../count.ts';
  import { wordsIn, type ListText } from './list-text.svelte.ts';
  import WordToggle from './WordToggle.svelte';

  const { source }: { source: ListText } = $props();

  const FEW = 6;
  const TITLES: Partial<Record<Reason, string>> = {
    heading: 'Headings',
    sentence: 'Sentences',
    label: 'Labels',
    definition: 'Definitions',
    remark: 'Remarks',
    column: 'Other columns',
    'joining word': 'Joining words',
  };

  let shown = $state(FEW);

  const { skipped, leftOut, repeats } = $derived(source.reading);
  const groups = $derived(
    Object.entries(TITLES)
      .map(([reason, title]) => ({
        title,
        pieces: leftOut.filter((each) => each.reason === reason),
      }))
      .filter(({ pieces }) => pieces.length > 0),
  );
  const hidden = $derived(
    [skipped, ...groups.map(({ pieces }) => pieces)].reduce(
      (sum, { length }) => sum + Math.max(0, length - shown),
      0,
    ),
  );
</script>

{#snippet piece(words: string[], label: string)}
  {#if words.length > 0}
    <WordToggle text={label} taken={source.has(words)} onclick={() => source.toggle(words)} />
  {:else}
    <b translate="no"><bdi>{label}</bdi></b>
  {/if}
{/snippet}

{#if skipped.length + groups.length > 0}
  <div>
    <h3>Left out</h3>
    <p class="soft">Tap one to take its words.</p>
  </div>
{/if}
{#if skipped.length > 0}
  <ul aria-label="Skipped">
    {#each skipped.slice(0, shown) as { entry, line, flaw }, index (index)}
      <li>
        {@render piece(wordsIn(entry), quoted(entry))}
        {flawParts('', flaw, 30, {}).at(-1)} <span class="soft">(line&nbsp;{line})</span>
      </li>
    {/each}
  </ul>
{/if}
{#each groups as { title, pieces } (title)}
  <div class="group">
    <h4>{title}</h4>
    <WrapList label={title} gap="var(--space-1)">
      {#each pieces.slice(0, shown) as { text }, index (index)}
        <li>{@render piece(wordsIn(text), text)}</li>
      {/each}
    </WrapList>
  </div>
{/each}
{#if hidden > 0}
  <Button kind="quiet" onclick={() => (shown += 1000)}>Show {hidden} more</Button>
{/if}
{#if repeats > 0}<p class="soft">{count(repeats, 'repeat')} counted once.</p>{/if}

<style>
  ul,
  .group {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    padding: 0;
    list-style: none;
  }

  h4 {
    margin: 0;
  }
</style>
