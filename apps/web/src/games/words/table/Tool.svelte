<!-- A lesser button beside the score button: an icon over a word or two. -->
<script lang="ts">
  import type { Action } from '@tumbletile/words';
  import type { Component } from 'svelte';
  import type { Controls } from './controls.ts';

  interface Props {
    action: Action;
    label: string;
    shortcut: string;
    Icon: Component<{ size: number; 'aria-hidden': boolean }>;
    controls: Controls;
  }

  const { action, label, shortcut, Icon, controls }: Props = $props();
</script>

<button
  class={{ cued: controls.cue === action }}
  title="{label} ({shortcut})"
  aria-keyshortcuts={shortcut}
  aria-disabled={!controls.allows(action)}
  onclick={() => controls.act(action)}
>
  <Icon size={20} aria-hidden={true} />
  {label}
</button>

<style>
  button {
    display: grid;
    flex: 0 1 max(4.25rem, var(--unit) * 1.25);
    place-content: center;
    justify-items: center;
    gap: 2px;
    min-height: var(--target);
    padding: var(--space-1) 0;
    border: 1px solid var(--line);
    border-radius: var(--radius-m);
    background: var(--paper-raised);
    box-shadow: 0 4px 0 var(--line);
    color: var(--ink);
    font: 700 calc(var(--text-s) - 2px) / 1.1 var(--font-text);
    cursor: pointer;
  }

  button:active:not([aria-disabled='true']) {
    translate: 0 3px;
    box-shadow: 0 1px 0 var(--line);
  }

  button[aria-disabled='true'] {
    background: none;
    box-shadow: none;
    color: var(--ink-soft);
    cursor: default;
  }
</style>
