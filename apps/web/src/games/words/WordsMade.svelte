<!-- Words in small tiles, each with its points. Those from the class's list are gold. -->
<script lang="ts">
  import { points, valueOf } from '@tumbletile/words';
  import TileWord from './TileWord.svelte';

  interface Props {
    words: readonly string[];
    label?: string;
    listed?: readonly string[];
  }

  const { words, label = 'Words made', listed = [] }: Props = $props();
</script>

<ul aria-label={label}>
  {#each words as word, index (index)}
    <li>
      <TileWord {word} tone={listed.includes(word) ? 'lit' : 'plain'} />
      <b role="img" aria-label={points(valueOf(word))}>{valueOf(word)}</b>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-flow: var(--words-flow, row wrap);
    justify-content: var(--words-align, start);
    gap: var(--space-2) var(--space-4);
    padding: 0;
    list-style: none;
  }

  ul:not(:has(li)) {
    display: none;
  }

  li {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    max-width: 100%;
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
