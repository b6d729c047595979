<!-- A dialog with several answers, of which the first is the likeliest. -->
<script lang="ts">
  import Button from './Button.svelte';
  import Dialog from './Dialog.svelte';
  import type { Snippet } from 'svelte';
  import { t } from './messages/index.ts';

  interface Props {
    title: string;
    /** What each button says, and what it does. */
    answers: Record<string, () => unknown>;
    onclose: () => void;
    children: Snippet;
  }

  let { title, answers, onclose, children }: Props = $props();

  async function answer(act: () => unknown): Promise<void> {
    const done = act();
    onclose();
    await done;
  }
</script>

<Dialog {title} {onclose}>
  <p>{@render children()}</p>
  {#each Object.entries(answers) as [label, act], index (label)}
    <Button kind={index === 0 ? 'primary' : 'secondary'} onclick={() => answer(act)}>{label}</Button
    >
  {/each}
  <Button kind="quiet" onclick={onclose}>{t('ui.cancel')}</Button>
</Dialog>
