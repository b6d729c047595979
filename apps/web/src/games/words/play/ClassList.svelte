<!-- The class's words, with those found ticked off. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';

  const { list, made }: { list: readonly string[]; made: readonly string[] } = $props();
</script>

<ul aria-label="Words on the list">
  {#each list as word, index (index)}
    <li class={{ found: made.includes(word) }}>
      {#if made.includes(word)}<Check size="1em" role="img" aria-label="Found" />{/if}{word}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: var(--words-align, start);
    gap: var(--space-1);
    padding: 0;
    list-style: none;
  }

  li {
    display: flex;
    align-items: center;
    gap: 2px;
    padding: 1px var(--space-2);
    border: 1px solid var(--line);
    border-radius: 1em;
    background: var(--paper-raised);
    font: 500 var(--text-s) / 1.3 var(--font-display);
    letter-spacing: 0.03em;
    overflow-wrap: anywhere;
  }

  .found {
    border-color: var(--good);
    color: var(--good);
  }
</style>
