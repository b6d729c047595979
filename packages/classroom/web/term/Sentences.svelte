<script lang="ts">
  import Disclosure from '@tumbletile/ui/Disclosure.svelte';
  import { t } from '../../messages/index.ts';
  import { LONGEST_SENTENCE } from '../../rules/homework/index.ts';

  interface Props {
    words: readonly string[];
    sentences: Record<string, string>;
  }

  let { words, sentences = $bindable() }: Props = $props();
</script>

<Disclosure label={t('term.form.sentences')}>
  <p class="soft">{t('term.form.sentences-detail')}</p>
  {#each words as word (word)}
    <label>
      <b translate="no">{word}</b>
      <input
        dir="auto"
        maxlength={LONGEST_SENTENCE}
        aria-label={t('term.form.sentence', { word })}
        bind:value={sentences[word]}
      />
    </label>
  {/each}
</Disclosure>
