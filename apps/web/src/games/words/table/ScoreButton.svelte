<script lang="ts">
  import type { Controls } from './controls.ts';
  import Key from './Key.svelte';
  import type { Offer } from './offer.ts';

  const { offer, controls }: { offer: Offer; controls: Controls } = $props();
  const id = $props.id();
</script>

<button
  class={[offer.kind, { cued: controls.cue === 'score' }]}
  aria-label={offer.label}
  aria-describedby={id}
  aria-keyshortcuts="Enter"
  aria-disabled={!controls.allows('score')}
  onclick={() => controls.act('score')}
>
  <b>{offer.label} <Key name="Enter" /></b>
  <small {id}>{offer.reason}</small>
</button>

<style>
  button {
    --edge: var(--line);
    display: grid;
    flex: 1 1 8rem;
    place-content: center;
    min-height: max(56px, calc(var(--unit) * 0.95));
    padding: var(--space-1) var(--space-2);
    border: 1px solid var(--edge);
    border-radius: var(--radius-m);
    background: var(--paper-raised);
    box-shadow: 0 4px 0 var(--edge);
    color: var(--ink);
    font: inherit;
    cursor: pointer;
  }

  button:active:not([aria-disabled='true']) {
    translate: 0 3px;
    box-shadow: 0 1px 0 var(--edge);
  }

  button[aria-disabled='true'] {
    background: none;
    box-shadow: none;
    color: var(--ink-soft);
    cursor: default;
  }

  .scores {
    --edge: var(--accent-edge);
    background: var(--accent);
    color: var(--on-accent);
  }

  .discards {
    --edge: var(--ink-soft);
  }

  b {
    font: 600 var(--text-l) / 1.15 var(--font-display);
  }

  small {
    font-size: calc(var(--text-s) - 2px);
    font-weight: 700;
    line-height: 1.2;
  }
</style>
