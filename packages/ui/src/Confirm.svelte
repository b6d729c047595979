<script lang="ts">
  import type { Snippet } from 'svelte';
  import Button from './Button.svelte';
  import Dialog from './Dialog.svelte';

  interface Props {
    title: string;
    /** What the button that goes ahead says. */
    action: string;
    onconfirm: () => unknown;
    onclose: () => void;
    children: Snippet;
  }

  let { title, action, onconfirm, onclose, children }: Props = $props();

  async function confirm(): Promise<void> {
    const done = onconfirm();
    onclose();
    await done;
  }
</script>

<Dialog {title} {onclose}>
  <p>{@render children()}</p>
  <Button kind="primary" onclick={confirm}>{action}</Button>
  <Button kind="quiet" onclick={onclose}>Cancel</Button>
</Dialog>
