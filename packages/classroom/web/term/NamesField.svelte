<script lang="ts">
  import { cleanName, isRefusal } from '@tumbletile/protocol';
  import { isolated } from '@tumbletile/messages';
  import { t } from '../../messages/index.ts';
  import { readNames } from '../../rules/homework/index.ts';

  let { text = $bindable(), rows }: { text: string; rows: number } = $props();

  const id = $props.id();
  const names = $derived(readNames(text));
  const twice = $derived(names.find((name, index) => names.indexOf(name) < index));
  const unfit = $derived(names.find((name) => isRefusal(cleanName(name))));
</script>

<div>
  <label for={id}>{t('term.names.label')}</label>
  <textarea {id} {rows} dir="auto" spellcheck="false" aria-describedby="{id}-note" bind:value={text}
  ></textarea>
  <p id="{id}-note" class="soft" aria-live="polite">
    {#if unfit}{t('term.names.unfit', { name: isolated(unfit.slice(0, 40)) })}
    {:else if twice}{t('term.names.twice', { name: isolated(twice) })}
    {:else if names.length > 0}{t('class.pupil-count', { count: names.length })}
    {:else}{t('term.names.advice')}{/if}
  </p>
</div>

<style>
  div {
    display: grid;
    gap: var(--space-1);
  }

  label {
    font-weight: 800;
  }
</style>
