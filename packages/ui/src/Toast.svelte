<script lang="ts">
  import { toasts } from './toast.svelte.ts';

  /** Only the top layer shows above an open dialog. Older browsers have no popovers. */
  function raise(element: HTMLElement): void {
    if ('showPopover' in element) element.showPopover();
  }
</script>

{#key toasts.text}
  {#if toasts.text}
    <p popover="manual" aria-hidden="true" {@attach raise}>{toasts.text}</p>
  {/if}
{/key}

<style>
  p {
    position: fixed;
    inset: var(--space-3) 0 auto;
    z-index: 20;
    width: fit-content;
    max-width: min(28rem, 100vw - 24px);
    margin: 0 auto;
    padding: var(--space-3) var(--space-4);
    border: 1px solid transparent;
    border-radius: var(--radius-m);
    background: var(--ink);
    box-shadow: var(--shadow);
    color: var(--paper);
    font-weight: 700;
    pointer-events: none;
    animation: drop 0.2s ease-out;
  }

  @keyframes drop {
    from {
      translate: 0 -150%;
    }
  }
</style>
