<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import Button from './Button.svelte';

  /** It is open for as long as it is rendered: `{#if open}<Dialog onclose={…}>`. */
  let { title, onclose, children }: { title: string; onclose: () => void; children: Snippet } =
    $props();

  const id = $props.id();

  function open(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement;
    dialog.showModal();
    return () => queueMicrotask(() => opener instanceof HTMLElement && opener.focus());
  }

  function closeFromBackdrop({ target, currentTarget }: MouseEvent): void {
    if (target === currentTarget) onclose();
  }
</script>

<dialog aria-labelledby={id} {onclose} onclick={closeFromBackdrop} {@attach open}>
  <div class="sheet stack">
    <div class="top">
      <h2 {id}>{title}</h2>
      <Button kind="quiet" icon aria-label="Close" onclick={onclose}><X /></Button>
    </div>
    {@render children()}
  </div>
</dialog>

<style>
  dialog {
    width: min(28rem, 100vw);
    max-width: none;
    max-height: calc(100dvh - 24px);
    padding: 0;
    border: 1px solid var(--line);
    border-radius: var(--radius-l);
    background: var(--paper-raised);
    box-shadow: var(--shadow);
    color: var(--ink);
    text-align: start;
    overscroll-behavior: contain;
    animation: rise 0.18s ease-out;
  }

  dialog::backdrop {
    background: rgb(24 16 10 / 0.55);
  }

  .sheet {
    padding: var(--space-3) var(--space-4) var(--space-5);
  }

  .top {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin-right: calc(-1 * var(--space-2));
  }

  h2 {
    min-width: 0;
  }

  @media (max-width: 480px) {
    dialog {
      width: 100vw;
      margin-bottom: 0;
      border-radius: var(--radius-l) var(--radius-l) 0 0;
    }
  }

  @keyframes rise {
    from {
      translate: 0 24px;
    }
  }
</style>
