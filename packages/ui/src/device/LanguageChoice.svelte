<script lang="ts">
  import { isLanguage, LANGUAGES } from '@tumbletile/messages';
  import { t } from '../messages/index.ts';
  import { chooseLanguage, chosenLanguage, deviceLanguage } from './language.ts';

  const id = $props.id();
</script>

<div>
  <label for={id}>{t('ui.settings.language')}</label>
  <select
    {id}
    value={chosenLanguage() ?? ''}
    onchange={({ currentTarget: { value } }) => chooseLanguage(isLanguage(value) ? value : null)}
  >
    <option value="">
      {t('ui.settings.device-language', { name: LANGUAGES[deviceLanguage()].name })}
    </option>
    {#each Object.entries(LANGUAGES) as [code, { name, locale }] (code)}
      <option value={code} lang={locale} translate="no">{name}</option>
    {/each}
  </select>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
  }

  label {
    font-weight: 700;
  }
</style>
