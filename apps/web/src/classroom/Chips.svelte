<!-- Words, side by side. Those in `made` are ticked. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';

  interface Props {
    label: string;
    words: readonly string[];
    made?: readonly string[];
  }

  const { label, words, made }: Props = $props();
</script>

<ul aria-label={label}>
  {#each words as word (word)}
    <li class={made && (made.includes(word) ? 'done' : 'missed')}>
      {#if made?.includes(word)}<Check size="1em" strokeWidth={3.5} />{/if}{word}
      {#if made}<span class="visually-hidden">{made.includes(word) ? 'made' : 'not made'}</span
        >{/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    padding: 0;
    list-style: none;
  }

  li {
    position: relative;
    display: flex;
    gap: 0.2em;
    align-items: center;
    padding: 0.1em 0.5em;
    border: 1px solid var(--tile-edge);
    border-radius: var(--radius-s);
    background: var(--tile);
    color: var(--on-tile);
    font-family: var(--font-display);
    letter-spacing: 0.04em;
    overflow-wrap: anywhere;
  }

  .done {
    border-color: var(--good);
    background: color-mix(in srgb, var(--good) 10%, var(--paper-raised));
    color: var(--good);
  }

  .missed {
    border: 1px dashed var(--line-strong);
    background: none;
    color: var(--ink-soft);
  }
</style>
