<script lang="ts">
  import Timer from '@lucide/svelte/icons/timer';
  import { t } from './messages/index.ts';

  /** `deadline` is on the scale of `performance.now()`, as a session's is. */
  let { deadline, label = t('ui.time-left') }: { deadline: number; label?: string } = $props();

  const URGENT_SECONDS = 5;

  let now = $state(performance.now());
  const seconds = $derived(Math.max(0, Math.ceil((deadline - now) / 1000)));

  $effect.pre(() => {
    void deadline;
    now = performance.now();
    const timer = setInterval(() => (now = performance.now()), 250);
    return () => clearInterval(timer);
  });
</script>

<span dir="ltr" role="timer" aria-label={label} class={{ urgent: seconds <= URGENT_SECONDS }}>
  <Timer size="1.1em" />{Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}
</span>

<style>
  span {
    display: inline-flex;
    gap: 0.2em;
    align-items: center;
    font-family: var(--font-text);
    font-variant-numeric: tabular-nums;
    font-weight: 800;
    white-space: nowrap;
  }

  .urgent {
    color: var(--accent);
  }
</style>
