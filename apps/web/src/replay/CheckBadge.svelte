<script lang="ts">
  import ShieldAlert from '@lucide/svelte/icons/shield-alert';
  import ShieldCheck from '@lucide/svelte/icons/shield-check';
  import { isOnDevice } from '@tumbletile/ui/app/on-device.ts';
  import Button from '@tumbletile/ui/Button.svelte';
  import Dialog from '@tumbletile/ui/Dialog.svelte';
  import LazyPart from '@tumbletile/ui/LazyPart.svelte';
  import { t } from '../messages/index.ts';
  import type { Check } from './check.ts';
  import type { LoadedReplay } from './load.ts';

  const { replay, screens, check }: Omit<LoadedReplay, 'rules'> & { check: Check } = $props();

  let open = $state(false);

  const verified = $derived(check.discrepancy === null);
  const title = $derived(
    t(verified ? 'web.check.verified' : 'web.check.not-verified', { chance: screens.chance }),
  );
</script>

<!-- The check is of a server's honesty, and a match on this device had no server. -->
{#if !isOnDevice(replay.id)}<div class={['verdict', { verified }]}>
    <Button kind="quiet" aria-haspopup="dialog" onclick={() => (open = true)}>
      {#if verified}<ShieldCheck />{:else}<ShieldAlert />{/if}
      <b>{title}</b>
      <u>{t(verified ? 'web.check.how' : 'web.check.why')}</u>
    </Button>
  </div>{/if}

{#if open}
  <Dialog {title} onclose={() => (open = false)}>
    <LazyPart load={() => import('./CheckExplanation.svelte')} props={{ replay, check }} quiet />
    <screens.Evidence {replay} />
  </Dialog>
{/if}

<style>
  .verdict {
    --mood: var(--accent);
    text-align: center;
  }

  .verified {
    --mood: var(--good);
  }

  b,
  .verdict :global(svg) {
    color: var(--mood);
    font-weight: 600;
  }

  u {
    color: var(--ink-soft);
    font: 600 var(--text-s) var(--font-text);
    text-underline-offset: 0.2em;
  }
</style>
