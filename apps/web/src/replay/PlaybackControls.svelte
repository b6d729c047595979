<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import StepBack from '@lucide/svelte/icons/step-back';
  import StepForward from '@lucide/svelte/icons/step-forward';
  import Button from '@tumbletile/ui/Button.svelte';
  import { t } from '../messages/index.ts';
  import type { Playback } from './playback.svelte.ts';

  const { playback }: { playback: Playback } = $props();

  const { step, last, playing } = $derived(playback);
</script>

<div role="group" aria-label={t('web.replay.playback')} dir="ltr">
  <input
    type="range"
    min="0"
    max={last}
    value={step}
    style:--played="{(100 * step) / Math.max(1, last)}%"
    aria-label={t('web.replay.position')}
    aria-valuetext={t('web.replay.step', { step, last })}
    oninput={({ currentTarget }) => playback.goTo(currentTarget.valueAsNumber)}
  />
  <Button
    icon
    aria-label={t('web.replay.step-back')}
    unavailable={step === 0}
    onclick={() => playback.goTo(step - 1)}><StepBack /></Button
  >
  <Button kind="primary" onclick={() => playback.toggle()}>
    {#if playing}<Pause />{t('web.replay.pause')}{:else}<Play />{t('web.replay.play')}{/if}
  </Button>
  <Button
    icon
    aria-label={t('web.replay.step-forward')}
    unavailable={step === last}
    onclick={() => playback.goTo(step + 1)}
  >
    <StepForward />
  </Button>
  <span class="soft" aria-hidden="true">{step} / {last}</span>
</div>

<style>
  /* A board changes its height from step to step, and its controls must stay under the finger. */
  div {
    position: fixed;
    inset: auto 0 0;
    z-index: 4;
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto auto;
    gap: 0 var(--space-2);
    align-items: center;
    padding: 0 max(var(--space-4), 50vw - 26rem) var(--space-3);
    border-top: 1px solid var(--line);
    background: var(--paper);
  }

  input {
    grid-column: 1 / -1;
    width: 100%;
    height: var(--target);
    margin: 0;
    border-radius: var(--radius-m);
    outline-offset: -6px;
  }

  @media (forced-colors: none) {
    input {
      background: linear-gradient(to right, var(--accent) var(--played), var(--line-strong) 0)
        center / 100% 4px no-repeat;
      appearance: none;
      cursor: pointer;
    }

    /* A browser drops a rule with another browser's pseudo-element, so these two are separate. */
    input::-webkit-slider-thumb {
      width: 22px;
      height: 22px;
      border-radius: 50%;
      background: var(--accent);
      appearance: none;
    }

    input::-moz-range-thumb {
      width: 22px;
      height: 22px;
      border: 0;
      border-radius: 50%;
      background: var(--accent);
    }
  }

  span {
    width: min(6em, 96px);
    white-space: nowrap;
    font-size: var(--text-s);
    font-variant-numeric: tabular-nums;
    font-weight: 700;
    text-align: end;
  }

  @media (min-width: 35rem) {
    div {
      grid-template-columns: minmax(0, 1fr) auto minmax(8rem, auto) auto auto;
      padding-top: var(--space-2);
    }

    input {
      grid-column: auto;
    }
  }
</style>
