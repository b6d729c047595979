<!-- Where the words are typed, pasted or dropped. -->
<script lang="ts">
  import FileUp from '@lucide/svelte/icons/file-up';
  import Button from '@tumbletile/ui/Button.svelte';
  import { t } from '../../messages/index.ts';
  import { LONGEST_TITLE } from '../../rules/index.ts';
  import type { Draft } from './draft.svelte.ts';
  import ListSpelling from './ListSpelling.svelte';

  const { draft }: { draft: Pick<Draft, 'source' | 'open' | 'title'> } = $props();

  const id = $props.id();
  let picker: HTMLInputElement;
  let hovering = $state(false);

  function hover(event: DragEvent): void {
    hovering = event.dataTransfer?.types.includes('Files') ?? false;
    if (hovering) event.preventDefault();
  }

  function drop(event: DragEvent): void {
    hovering = false;
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    void draft.open(file);
  }

  async function pick(): Promise<void> {
    const file = picker.files?.[0];
    if (file) await draft.open(file);
    // The same file may be chosen again once it has been corrected.
    picker.value = '';
  }
</script>

<!-- A file that just missed the box would otherwise replace the page. -->
<svelte:window ondragover={hover} ondragleave={() => (hovering = false)} ondrop={drop} />

<div class="card stack">
  <div class="top">
    <label for="{id}-words">{t('class.list.your-words')}</label>
    <Button onclick={() => picker.click()}><FileUp size={20} />{t('class.list.choose-file')}</Button
    >
    <input type="file" hidden bind:this={picker} onchange={pick} />
  </div>
  <textarea
    id="{id}-words"
    class={{ hovering }}
    rows="6"
    autocapitalize="off"
    dir={draft.source.text ? 'auto' : undefined}
    placeholder={t('class.list.paste')}
    bind:value={() => draft.source.text, (text) => (draft.source.text = text)}
  ></textarea>
  {#if draft.source.fileProblem}<p role="alert">{draft.source.fileProblem}</p>{/if}
  <input
    aria-label={t('class.list.name')}
    placeholder={t('class.list.name-example')}
    maxlength={LONGEST_TITLE}
    bind:value={() => draft.title, (title) => (draft.title = title)}
  />
  {#if draft.source.text.trim()}<ListSpelling source={draft.source} />{/if}
</div>

<style>
  .top {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    align-items: center;
    justify-content: space-between;
  }

  label {
    font: 600 var(--text-l) var(--font-display);
  }

  textarea {
    font-weight: 600;
    resize: vertical;
  }

  .hovering {
    border: 2px dashed var(--accent);
    background: var(--paper-sunken);
  }

  p {
    color: var(--accent);
    font-weight: 700;
  }
</style>
