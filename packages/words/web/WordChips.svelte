<!-- Words, side by side. With `made`, they are a checklist. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import WrapList from '@tumbletile/ui/WrapList.svelte';
  import { t } from '../messages/index.ts';

  interface Props {
    label: string;
    words: readonly string[];
    made?: readonly string[];
  }

  const { label, words, made }: Props = $props();
</script>

<WrapList {label} gap="0.3em">
  {#each words as word (word)}
    <li class={made && (made.includes(word) ? 'made' : 'unmade')}>
      {#if made?.includes(word)}<Check
          size="0.9em"
          strokeWidth={3.5}
          role="img"
          aria-label={t('words.play.made')}
        />{/if}<bdi translate="no">{word}</bdi>
    </li>
  {/each}
</WrapList>

<style>
  li {
    gap: 0.1em;
    padding: 0.05em 0.5em;
    border: 1px solid var(--ivory-edge);
    border-radius: var(--radius-s);
    background: var(--ivory);
    color: var(--on-ivory);
    font-family: var(--font-display);
    line-height: 1.35;
    letter-spacing: 0.03em;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }

  /* A tick takes its room from the padding, so that no word moves when it comes. */
  .unmade {
    padding-inline: 0.75em;
    border-color: var(--line);
    background: var(--paper-raised);
    color: var(--ink);
  }

  .made {
    padding-inline: 0.15em 0.35em;
    border-color: var(--good);
    background: var(--good);
    color: var(--paper-raised);
  }
</style>
