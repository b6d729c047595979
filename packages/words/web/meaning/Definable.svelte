<!-- Makes an English word a button that opens its meaning. Any other word is left as it is. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../messages/index.ts';
  import type { WordLanguage } from '../../rules/index.ts';
  import { onDemand } from '../on-demand.ts';

  interface Props {
    word: string;
    language?: WordLanguage;
    /** It stands in a sentence. */
    inline?: boolean;
    children: Snippet;
  }

  const { word, language = 'en', inline = false, children }: Props = $props();
  const Meaning = onDemand(() => import('./Meaning.svelte'), { quiet: true });

  let open = $state(false);
</script>

{#if language === 'en' && /^[A-Z]{3,}$/.test(word)}
  <button
    class={{ inline }}
    aria-label={t('words.meaning.ask', { word })}
    aria-haspopup="dialog"
    onclick={() => (open = true)}>{@render children()}</button
  >{#if open}<Meaning {word} onclose={() => (open = false)} />{/if}
{:else}
  {@render children()}
{/if}

<style>
  /* It is as tall as a finger needs, but takes no more room than its word. */
  button {
    display: flex;
    align-items: center;
    min-width: var(--target);
    min-height: var(--target);
    margin-block: min(0px, (var(--word-tile, 28px) - var(--target)) / 2);
    padding: 0;
    border: 0;
    border-radius: var(--radius-s);
    background: none;
    color: inherit;
    font: inherit;
    cursor: help;
  }

  .inline {
    display: inline-flex;
    justify-content: center;
    margin: calc(0.6em - var(--target) / 2) -10px;
    padding-inline: 10px;
    text-decoration: underline dotted;
    text-underline-offset: 0.2em;
  }
</style>
