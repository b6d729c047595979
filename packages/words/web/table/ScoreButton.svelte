<script lang="ts">
  import type { Controls } from './controls.ts';
  import Key from './Key.svelte';
  import MoveButton from './MoveButton.svelte';
  import type { Offer } from './offer.ts';

  const { offer, controls }: { offer: Offer; controls: Controls } = $props();
  const id = $props.id();

  const TONES = { scores: 'accent', waits: 'plain', discards: 'stern' } as const;
</script>

<div>
  <MoveButton
    action="score"
    {controls}
    tone={TONES[offer.kind]}
    aria-label={offer.label}
    aria-describedby={id}
  >
    <b>{offer.label} <Key name="Enter" /></b>
    <small {id}>{offer.reason}</small>
  </MoveButton>
</div>

<style>
  div {
    display: grid;
    flex: 1 1 8rem;
    min-height: max(56px, calc(var(--unit) * 0.95));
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
