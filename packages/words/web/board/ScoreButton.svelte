<script lang="ts">
  import { t } from '../../messages/index.ts';
  import type { Controls } from './controls.ts';
  import Key from './Key.svelte';
  import MoveButton from './MoveButton.svelte';
  import type { ScoreLabel } from './score-label.ts';

  const { scoreLabel, controls }: { scoreLabel: ScoreLabel; controls: Controls } = $props();
  const id = $props.id();

  const TONES = { scores: 'accent', checking: 'plain', waits: 'flat', discards: 'stern' } as const;
</script>

<div dir="auto">
  <MoveButton
    action="score"
    {controls}
    tone={TONES[scoreLabel.kind]}
    aria-label={scoreLabel.label}
    aria-describedby={id}
  >
    <b>{scoreLabel.label} <Key name={t('words.key.enter')} /></b>
    <small {id}>{scoreLabel.reason}</small>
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
