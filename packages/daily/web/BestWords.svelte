<script lang="ts">
  import type { WordLanguage } from '@tumbletile/words/rules';
  import WordsMade from '@tumbletile/words/web/WordsMade.svelte';
  import { t } from '../messages/index.ts';
  import type { BestWords } from '../rules/index.ts';

  const { best, language }: { best: BestWords; language: WordLanguage } = $props();
</script>

{#each ['longest', 'highest'] as const as kind (kind)}
  {#if best[kind].length > 0}
    <div>
      <h3>{t(`daily.record.${kind}`)}</h3>
      <WordsMade
        words={best[kind].map(({ word }) => word)}
        {language}
        label={t(`daily.record.${kind}`)}
      />
    </div>
  {/if}
{/each}

<style>
  div {
    --word-tile: 24px;
  }

  h3 {
    margin-bottom: var(--space-1);
    color: var(--ink-soft);
    font: 700 var(--text-s) var(--font-text);
  }
</style>
