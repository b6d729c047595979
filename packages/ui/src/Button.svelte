<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import { PressGuard } from './press-guard.svelte.ts';

  interface Props extends HTMLButtonAttributes {
    /** A screen has one primary button: its obvious next action. */
    kind?: 'primary' | 'secondary' | 'quiet';
    large?: boolean;
    wide?: boolean;
    /** Holds only an icon, and so needs an `aria-label`. */
    icon?: boolean;
    /** Makes it a link. */
    href?: string;
    download?: string;
    target?: string;
    /** Like `disabled`, but it keeps the focus. */
    unavailable?: boolean;
    /** If it returns a promise, the button takes no further press until that has settled. */
    onclick?: (event: MouseEvent) => unknown;
    children: Snippet;
  }

  let {
    kind = 'secondary',
    large,
    wide,
    icon,
    unavailable,
    children,
    onclick,
    class: extra,
    ...rest
  }: Props = $props();

  const guard = new PressGuard();

  function press(event: MouseEvent): void {
    if (unavailable || guard.busy) event.preventDefault();
    else void guard.run(() => onclick?.(event));
  }
</script>

<svelte:element
  this={rest.href === undefined ? 'button' : 'a'}
  type={rest.href === undefined ? 'button' : undefined}
  class={['button', kind, { large, wide, icon, unavailable }, extra]}
  aria-disabled={unavailable || guard.busy || undefined}
  {...{ ...rest, onclick: press } as Record<string, unknown>}
>
  {@render children()}
</svelte:element>

<style>
  .button {
    display: inline-flex;
    gap: var(--space-2);
    align-items: center;
    justify-content: center;
    min-width: var(--target);
    max-width: 100%;
    min-height: var(--target);
    padding: var(--space-1) var(--space-4);
    border: 1.5px solid var(--edge);
    border-radius: var(--radius-m);
    background: var(--paper-raised);
    box-shadow: 0 3px 0 var(--edge);
    color: var(--ink);
    font: 500 1.0625rem / 1.15 var(--font-display);
    text-align: center;
    text-decoration: none;
    user-select: none;
    transition:
      translate 0.06s,
      box-shadow 0.06s;
    --edge: var(--line);
  }

  .button > :global(svg) {
    flex: none;
  }

  .primary {
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 600;
    --edge: var(--accent-edge);
  }

  .quiet {
    padding-inline: var(--space-3);
    background: none;
    --edge: transparent;
  }

  .large {
    min-height: 56px;
    font-size: var(--text-l);
  }

  .wide {
    display: flex;
    width: 100%;
  }

  .icon {
    flex: none;
    padding: 0;
  }

  @media (hover: hover) {
    .button:hover {
      filter: brightness(1.04);
    }

    .quiet:hover {
      background: var(--paper-sunken);
    }
  }

  .button:active {
    box-shadow: 0 1px 0 var(--edge);
    translate: 0 2px;
  }

  .button[aria-disabled] {
    cursor: progress;
  }

  .button:is(:disabled, .unavailable) {
    box-shadow: none;
    color: var(--ink-soft);
    cursor: default;
    filter: none;
    translate: none;
  }

  .button:not(.quiet):is(:disabled, .unavailable) {
    background: var(--paper-sunken);
    --edge: var(--line);
  }
</style>
