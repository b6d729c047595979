<!-- A pupil's words of one state. Those that she has misspelt come first, with her spellings. -->
<script lang="ts">
  import WordChips from '@tumbletile/words/web/WordChips.svelte';
  import { t } from '../../messages/index.ts';
  import type { WordProgress, WordState } from '../../rules/homework/index.ts';
  import WordRows from './WordRows.svelte';

  const { state, words }: { state: WordState; words: [string, WordProgress][] } = $props();

  const rows = $derived(
    words
      .filter(([, { attempts }]) => attempts.length > 0)
      .map(([word, { attempts }]) => ({
        word,
        spellings: attempts.map((spelling) => ({ spelling })),
      })),
  );
  const others = $derived(
    words.filter(([, { attempts }]) => !attempts.length).map(([word]) => word),
  );
</script>

{#if words.length > 0}
  <section class="card stack" aria-label={t(`term.state.${state}`)}>
    <h2>{t(`term.state.${state}`)} <small class="soft">{words.length}</small></h2>
    {#if rows.length > 0}<WordRows {rows} />{/if}
    {#if others.length > 0}<WordChips label={t('term.words')} words={others} />{/if}
  </section>
{/if}
