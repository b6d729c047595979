<!-- A lesser button beside the score button: an icon over a word or two. -->
<script lang="ts">
  import type { Component } from 'svelte';
  import { t } from '../../messages/index.ts';
  import type { Controls } from './controls.ts';
  import MoveButton from './MoveButton.svelte';

  interface Props {
    action: 'take-back' | 'discard';
    label: string;
    Icon: Component<{ size: string; 'aria-hidden': boolean }>;
    controls: Controls;
  }

  const { action, label, Icon, controls }: Props = $props();
</script>

<div>
  <MoveButton
    {action}
    {controls}
    title={t('words.board.with-key', {
      label,
      key: t(action === 'discard' ? 'words.key.delete' : 'words.key.backspace'),
    })}
  >
    <Icon size="1.7em" aria-hidden={true} />
    {label}
  </MoveButton>
</div>

<style>
  div {
    display: grid;
    flex: 0 1 max(4.25rem, var(--unit) * 1.25);
    font: 700 calc(var(--text-s) - 2px) / 1.3 var(--font-text);
  }
</style>
