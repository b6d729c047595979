<!-- A raised button that makes a move, and lies flat while it cannot. It fills its box. -->
<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import { SHORTCUTS, type Controls } from './controls.ts';

  interface Props extends HTMLButtonAttributes {
    action: keyof typeof SHORTCUTS;
    controls: Controls;
    /** A `flat` button makes no move: pressing it only explains its label. */
    tone?: 'plain' | 'accent' | 'stern' | 'flat';
  }

  const { action, controls, tone = 'plain', children, ...rest }: Props = $props();
</script>

<button
  {...rest}
  class={[tone, { cued: controls.cue === action }]}
  aria-keyshortcuts={SHORTCUTS[action]}
  aria-disabled={!controls.allows(action)}
  onclick={() => controls.act(action)}
>
  {@render children?.()}
</button>

<style>
  button {
    --edge: var(--line);
    display: grid;
    place-content: center;
    justify-items: center;
    width: 100%;
    height: 100%;
    min-height: var(--target);
    padding: var(--space-1) 0;
    border: 1px solid var(--edge);
    border-radius: var(--radius-m);
    background: var(--paper-raised);
    box-shadow: 0 4px 0 var(--edge);
  }

  .accent {
    --edge: var(--accent-edge);
    background: var(--accent);
    color: var(--on-accent);
  }

  .stern {
    --edge: var(--ink-soft);
  }

  button:active {
    translate: 0 3px;
    box-shadow: 0 1px 0 var(--edge);
  }

  button.flat,
  button[aria-disabled='true'] {
    background: none;
    box-shadow: none;
    color: var(--ink-soft);
    translate: none;
    cursor: default;
  }
</style>
