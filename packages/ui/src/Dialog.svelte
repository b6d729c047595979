<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import { announcements } from './announcer.svelte.ts';
  import Button from './Button.svelte';
  import { catchFocus, keepFocusWithin } from './focus.ts';
  import { t } from './messages/index.ts';

  /** It is open for as long as it is rendered: `{#if open}<Dialog onclose={…}>`. */
  let { title, onclose, children }: { title: string; onclose: () => void; children: Snippet } =
    $props();

  const id = $props.id();
  const heard = announcements.lines.at(-1)?.id ?? -1;

  function open(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement;
    dialog.showModal();
    const release = keepFocusWithin(dialog);
    return () => {
      release();
      queueMicrotask(() => giveFocusBack(opener));
    };
  }

  /** What opened the dialog may have left the page since. */
  function giveFocusBack(opener: Element | null): void {
    if (opener instanceof HTMLElement) opener.focus();
    const main = document.querySelector('main');
    if (main) catchFocus(main);
  }

  /** Selecting a field's text and letting go outside is a click on the backdrop too. */
  let pressedBackdrop = false;

  const isOnBackdrop = ({ target, currentTarget }: Event): boolean => target === currentTarget;
</script>

<dialog
  aria-labelledby={id}
  {onclose}
  onpointerdown={(event) => (pressedBackdrop = isOnBackdrop(event))}
  onclick={(event) => pressedBackdrop && isOnBackdrop(event) && onclose()}
  {@attach open}
>
  <div class="sheet stack">
    <div class="top">
      <h2 {id}>{title}</h2>
      <Button kind="quiet" icon aria-label={t('ui.close')} onclick={onclose}><X /></Button>
    </div>
    {@render children()}
  </div>
  <!-- An open dialog silences the page behind it, live region and all. -->
  <div class="visually-hidden" aria-live="polite">
    {#each announcements.lines.filter((line) => line.id > heard) as line (line.id)}<p>
        {line.text}
      </p>{/each}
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
    outline: none;
    text-align: start;
    scroll-padding-bottom: 88px;
    overscroll-behavior: contain;
    animation: rise 0.18s ease-out;
  }

  dialog::backdrop {
    background: rgb(24 16 10 / 0.55);
  }

  .sheet {
    padding: var(--space-2) var(--space-4) var(--space-5);
  }

  /* A long form keeps its last button in sight. */
  .sheet > :global(.primary.large:last-child),
  .sheet > :global(form > .primary.large:last-child) {
    position: sticky;
    bottom: var(--space-3);
    z-index: 1;
    box-shadow:
      0 3px 0 var(--accent-edge),
      0 0 0 var(--space-3) var(--paper-raised);
  }

  .visually-hidden {
    top: 0;
  }

  .top {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin: 0 calc(-1 * var(--space-4)) calc(-1 * var(--space-1));
    padding-block: var(--space-1);
    padding-inline: var(--space-4) var(--space-2);
  }

  /* A sheet that fills a phone leaves no backdrop to tap, so Close stays in sight. */
  @media (min-height: 30rem) {
    dialog {
      scroll-padding-top: 60px;
    }

    .top {
      position: sticky;
      top: 0;
      z-index: 2;
      background: var(--paper-raised);
    }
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
