<!-- Words in small tiles, each with its points. Those from the class's list are gold, long ones green. -->
<script lang="ts">
  import WrapList from '@tumbletile/ui/WrapList.svelte';
  import { t } from '../messages/index.ts';
  import { points, valueOf, type WordLanguage } from '../rules/index.ts';
  import { LONG_WORD } from './long-word.ts';
  import Definable from './meaning/Definable.svelte';
  import TileWord from './TileWord.svelte';

  interface Props {
    words: readonly string[];
    label?: string;
    listed?: readonly string[];
    /** The match's, which gives the points, and whether a word has a meaning to tap for. */
    language?: WordLanguage;
  }

  const { words, label = t('words.play.words-made'), listed = [], language }: Props = $props();

  const toneOf = (word: string): 'lit' | 'good' | 'plain' =>
    listed.includes(word) ? 'lit' : word.length >= LONG_WORD ? 'good' : 'plain';
</script>

{#if words.length > 0}<WrapList
    {label}
    gap="calc(var(--word-tile, 28px) / 5) calc(var(--word-tile, 28px) / 2)"
  >
    {#each words as word, index (index)}
      <li>
        <Definable {word} {language}><TileWord {word} tone={toneOf(word)} /></Definable>
        <b role="img" aria-label={points(valueOf(word, language))}>{valueOf(word, language)}</b>
      </li>
    {/each}
  </WrapList>{/if}

<style>
  li {
    gap: var(--space-1);
  }

  li :global(.word) {
    min-width: 0;
  }

  b {
    color: var(--ink-soft);
    font-size: var(--text-s);
    font-weight: 800;
  }
</style>
