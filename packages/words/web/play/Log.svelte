<script lang="ts">
  import { t } from '../../messages/index.ts';

  const { lines }: { lines: readonly string[] } = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (What scrolls must be reached by keyboard.) -->
<div role="group" aria-label={t('words.play.log')} tabindex="0">
  <ol>
    {#each lines as line, index (index)}
      <li translate="no">{line}</li>
    {:else}
      <li>{t('words.play.empty-log')}</li>
    {/each}
  </ol>
</div>

<style>
  /* Reversed, a box that scrolls stays at its end by itself. */
  div {
    display: flex;
    flex-direction: column-reverse;
    min-height: var(--target);
    max-height: 60dvh;
    overflow-y: auto;
    scrollbar-width: thin;
  }

  ol {
    padding: 0;
    color: var(--ink-soft);
    font-size: var(--text-s);
    list-style: none;
    overflow-wrap: anywhere;
  }

  li {
    padding: 2px 0;
  }

  li:last-child {
    color: var(--ink);
    font-weight: 700;
  }
</style>
