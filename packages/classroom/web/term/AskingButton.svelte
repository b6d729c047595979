<!-- For what cannot be undone: it warns first. -->
<script lang="ts">
  import Button from '@tumbletile/ui/Button.svelte';
  import Question from '@tumbletile/ui/Question.svelte';
  import { toastError } from '@tumbletile/ui/toast.svelte.ts';

  interface Props {
    label: string;
    warning: string;
    answer?: string;
    act: () => Promise<unknown>;
  }

  const { label, warning, answer = label, act }: Props = $props();

  let asking = $state(false);
  let busy = $state(false);

  async function go(): Promise<void> {
    busy = true;
    await act().catch(toastError);
    busy = false;
  }
</script>

<Button unavailable={busy} onclick={() => (asking = true)}>{label}</Button>

{#if asking}
  <Question title={label} answers={{ [answer]: go }} onclose={() => (asking = false)}>
    {warning}
  </Question>
{/if}
