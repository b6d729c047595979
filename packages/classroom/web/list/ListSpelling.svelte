<!-- The list's language, and what follows from it. -->
<script lang="ts">
  import { locale } from '@tumbletile/messages';
  import Toggle from '@tumbletile/ui/Toggle.svelte';
  import { t } from '../../messages/index.ts';
  import { LIST_LANGUAGES } from './list-language.ts';
  import type { ListText } from './list-text.svelte.ts';

  const { source }: { source: ListText } = $props();

  const id = $props.id();
  const names = new Intl.DisplayNames(locale(), { type: 'language' });
  const { language } = $derived(source);
  const languages = $derived(
    LIST_LANGUAGES.includes(language) ? LIST_LANGUAGES : [...LIST_LANGUAGES, language],
  );
</script>

<div class="language">
  <label for={id}>{t('class.list.language')}</label>
  <select
    {id}
    value={language}
    onchange={({ currentTarget }) => source.choose({ language: currentTarget.value })}
  >
    {#each languages as code (code)}
      <option value={code} translate="no">{names.of(code)}</option>
    {/each}
  </select>
</div>
{#if source.exactLetters || source.snapshot.exactLetters === false}
  <Toggle
    label={t('class.list.exact')}
    detail={t('class.list.exact-detail')}
    checked={source.exactLetters}
    onchange={(on) => source.choose({ language, exactLetters: on ? undefined : false })}
  />
{/if}
<Toggle
  label={t('class.list.only')}
  detail={t(source.listOnly ? 'class.list.only-on' : 'class.list.only-off', {
    language: names.of(source.dictionary) ?? '',
  })}
  checked={source.listOnly}
  onchange={(listOnly) => source.choose({ listOnly })}
/>

<style>
  .language {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    align-items: center;
    justify-content: space-between;
    font-weight: 700;
  }

  select {
    width: auto;
    max-width: 100%;
  }
</style>
