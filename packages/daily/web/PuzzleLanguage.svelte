<!-- Chooses among the dailies, each of which has the words of one language. -->
<script lang="ts">
  import { LANGUAGES } from '@tumbletile/messages';
  import { WORD_LANGUAGES, type WordLanguage } from '@tumbletile/words/rules';
  import { t } from '../messages/index.ts';

  interface Props {
    language: WordLanguage;
    onchange: (language: WordLanguage) => void;
  }

  const { language, onchange }: Props = $props();
</script>

<label>
  <span class="soft">{t('daily.language')}</span>
  <select bind:value={() => language, onchange} translate="no">
    {#each WORD_LANGUAGES as code (code)}
      <option value={code} lang={code}>{LANGUAGES[code].name}</option>
    {/each}
  </select>
</label>

<style>
  label {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: 0 var(--space-2);
    min-width: 0;
    margin-inline-start: auto;
    padding-block: var(--space-1);
    padding-inline-start: var(--space-2);
    font-size: var(--text-s);
    font-weight: 700;
  }

  select {
    width: auto;
    min-height: var(--target);
    padding: 0 var(--space-1);
    border-width: 1px;
    font-size: var(--text-m);
  }
</style>
