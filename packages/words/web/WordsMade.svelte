<!-- Words in small tiles, each with its points. Those from the class's list are gold. -->
<script lang="ts">
  import WrapList from '@tumbletile/ui/WrapList.svelte';
  import { t } from '../messages/index.ts';
  import { points, valueOf } from '../rules/index.ts';
  import TileWord from './TileWord.svelte';

  interface Props {
    words: readonly string[];
    label?: string;
    listed?: readonly string[];
  }

  const { words, label = t('words.play.words-made'), listed = [] }: Props = $props();
</script>

{#if words.length > 0}<WrapList
    {label}
    gap="calc(var(--word-tile, 28px) / 5) calc(var(--word-tile, 28px) / 2)"
  >
    {#each words as word, index (index)}
      <li>
        <TileWord {word} tone={listed.includes(word) ? 'lit' : 'plain'} />
        <b role="img" aria-label={points(valueOf(word))}>{valueOf(word)}</b>
      </li>
    {/each}
  </WrapList>{/if}

<style>
  li {
    gap: var(--space-1);
  }

  li > :global(:first-child) {
    min-width: 0;
  }

  b {
    color: var(--ink-soft);
    font-size: var(--text-s);
    font-weight: 800;
  }
</style>
