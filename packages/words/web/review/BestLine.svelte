<!-- A solver's line, played out on a board at the watcher's own pace. -->
<script lang="ts">
  import Back from '@lucide/svelte/icons/chevron-left';
  import Forward from '@lucide/svelte/icons/chevron-right';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import { announce } from '@tumbletile/ui/announcer.svelte.ts';
  import Button from '@tumbletile/ui/Button.svelte';
  import { preferences } from '@tumbletile/ui/device/preferences.svelte.ts';
  import { t } from '../../messages/index.ts';
  import { describe, type HouseRules } from '../../rules/index.ts';
  import type { Solution } from '../../solver/index.ts';
  import { eventsOfLine, positionAfter } from './replay-position.ts';
  import ReplayBoard from './ReplayBoard.svelte';

  const { deck, line, rules }: { deck: string; line: Solution; rules: HouseRules } = $props();

  const events = $derived(eventsOfLine(deck, line, rules));
  let step = $state(0);
  let playing = $state(false);
  const ended = $derived(step >= events.length);

  const told = $derived.by(() => {
    const event = events[step - 1];
    if (!event) return t('words.line.before');
    return describe({ ...event, seat: 0 }, { names: [t('words.line.solver')], you: null }).join(
      ' ',
    );
  });

  $effect(() => {
    if (!playing) return;
    if (ended) return void (playing = false);
    const timer = setInterval(() => step++, preferences.fast ? 280 : 600);
    return () => clearInterval(timer);
  });

  function stepBy(steps: number): void {
    playing = false;
    step += steps;
    announce(told);
  }

  function toggle(): void {
    if (ended) step = 0;
    playing = !playing;
  }
</script>

<div class="stack">
  <div class="controls" dir="ltr">
    <Button
      icon
      aria-label={t('words.line.previous')}
      unavailable={step === 0}
      onclick={() => stepBy(-1)}
    >
      <Back />
    </Button>
    <Button
      kind="primary"
      icon
      aria-label={t(playing ? 'words.line.pause' : 'words.line.play')}
      onclick={toggle}
    >
      {#if playing}<Pause />{:else}<Play />{/if}
    </Button>
    <Button icon aria-label={t('words.line.next')} unavailable={ended} onclick={() => stepBy(1)}>
      <Forward />
    </Button>
    <input
      type="range"
      aria-label={t('words.line.move')}
      aria-valuetext={t('words.line.step', { step, count: events.length, told })}
      max={events.length}
      bind:value={step}
      oninput={() => (playing = false)}
    />
  </div>
  <ReplayBoard
    position={positionAfter(deck, events.slice(0, step))}
    language={rules.language}
    label={t('words.line.board')}
  >
    {#snippet title()}<span class="told">{told}</span>{/snippet}
  </ReplayBoard>
</div>

<style>
  .controls {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  input {
    flex: 1;
    width: 0;
    height: var(--target);
    accent-color: var(--accent);
  }

  .told {
    display: flex;
    align-items: center;
    min-height: 2.4em;
    font: 700 var(--text-s) / 1.2 var(--font-text);
    overflow-wrap: anywhere;
  }
</style>
