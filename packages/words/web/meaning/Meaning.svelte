<script lang="ts">
  import { announce } from '@tumbletile/ui/announcer.svelte.ts';
  import Dialog from '@tumbletile/ui/Dialog.svelte';
  import { t } from '../../messages/index.ts';
  import { askForMeanings } from '../advice.ts';

  const { word, onclose }: { word: string; onclose: () => void } = $props();

  async function lookUp(wanted: string): Promise<string[]> {
    try {
      const { meanings } = await askForMeanings(wanted);
      announce(t('words.meaning.spoken', { word: wanted, meanings: meanings.join('. ') }));
      return meanings;
    } catch (error) {
      announce((error as Error).message);
      throw error;
    }
  }
</script>

<div class="meaning">
  <Dialog title={t('words.meaning.ask', { word })} {onclose}>
    {#await lookUp(word)}
      <p class="soft">{t('words.board.looking-up')}</p>
    {:then meanings}
      <ol lang="en" dir="ltr" translate="no">
        {#each meanings as meaning (meaning)}<li>{meaning}</li>{/each}
      </ol>
      <small class="soft">{t('words.meaning.credit')}</small>
    {:catch error}
      <p>{error.message}</p>
    {/await}
  </Dialog>
</div>

<style>
  /* It opens from within a line of words, whose type and spacing it must not take or disturb. */
  .meaning {
    display: contents;
    font: 400 var(--text-m) / 1.4 var(--font-text);
  }

  ol {
    padding-inline-start: 1.4em;
  }

  li + li {
    margin-top: var(--space-2);
  }
</style>
