<!-- All that the reader passed over, and why. A tap takes a piece's words after all. -->
<script lang="ts">
  import { flawParts, quoted, type Reason } from '@tumbletile/lexicon/reader';
  import Button from '@tumbletile/ui/Button.svelte';
  import WrapList from '@tumbletile/ui/WrapList.svelte';
  import { LONGEST_LIST_WORD } from '@tumbletile/words/rules';
  import { t } from '../../messages/index.ts';
  import type { ListText } from './list-text.svelte.ts';
  import WordToggle from './WordToggle.svelte';

  const { source }: { source: ListText } = $props();

  const FEW = 6;
  const TITLES: Partial<Record<Reason, string>> = {
    heading: t('class.list.headings'),
    sentence: t('class.list.sentences'),
    label: t('class.list.labels'),
    definition: t('class.list.definitions'),
    remark: t('class.list.remarks'),
    column: t('class.list.other-columns'),
    'joining word': t('class.list.joining'),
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
    <h3>{t('class.list.left-out')}</h3>
    <p class="soft">{t('class.list.tap-in')}</p>
  </div>
{/if}
{#if skipped.length > 0}
  <ul aria-label={t('class.list.skipped')}>
    {#each skipped.slice(0, shown) as { entry, line, flaw }, index (index)}
      <li>
        {#each flawParts(quoted(entry), flaw, LONGEST_LIST_WORD, source.spelling) as part, at (at)}
          {#if typeof part === 'string'}{part}{:else}{@render piece(
              source.wordsIn(entry),
              part.text,
            )}{/if}
        {/each}
        <span class="soft">{t('class.list.line', { line })}</span>
      </li>
    {/each}
  </ul>
{/if}
{#each groups as { title, pieces } (title)}
  <div class="group">
    <h4>{title}</h4>
    <WrapList label={title} gap="var(--space-1)">
      {#each pieces.slice(0, shown) as { text }, index (index)}
        <li>{@render piece(source.wordsIn(text), text)}</li>
      {/each}
    </WrapList>
  </div>
{/each}
{#if hidden > 0}
  <Button kind="quiet" onclick={() => (shown += 1000)}
    >{t('class.list.more', { count: hidden })}</Button
  >
{/if}
{#if repeats > 0}<p class="soft">{t('class.list.repeats', { count: repeats })}</p>{/if}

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
