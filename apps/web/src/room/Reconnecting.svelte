<script lang="ts">
  import { announce } from '@tumbletile/ui/announcer.svelte.ts';
  import type { RoomSession } from '@tumbletile/ui/room/session.svelte.ts';
  import { untrack } from 'svelte';
  import { t } from '../messages/index.ts';

  let { session }: { session: RoomSession } = $props();

  const { status, refusal } = $derived(session);

  /** A connection that is back within this time is not mentioned. */
  const GRACE_MS = 400;

  let shown = $state(false);

  $effect(() => {
    if (status !== 'reconnecting') {
      if (untrack(() => shown)) announce(t('web.room.connecting.back'));
      shown = false;
      return;
    }
    const timer = setTimeout(() => {
      shown = true;
      announce(t('web.room.connecting.lost'));
    }, GRACE_MS);
    return () => clearTimeout(timer);
  });

  $effect(() => {
    if (refusal) announce(refusal);
  });
</script>

{#if shown}<p>{t('web.room.connecting.again')} {refusal}</p>{/if}

<style>
  p {
    position: fixed;
    inset: 6px 0 auto;
    z-index: 10;
    display: flex;
    gap: var(--space-2);
    align-items: center;
    width: fit-content;
    max-width: calc(100vw - 24px);
    margin: auto;
    padding: 6px var(--space-4);
    border: 1px solid var(--ivory-edge);
    border-radius: 1.1rem;
    background: var(--ivory);
    box-shadow: var(--shadow);
    color: var(--on-ivory);
    font-weight: 700;
    pointer-events: none;
  }

  p::before {
    flex: none;
    width: 14px;
    height: 14px;
    border: 2.5px solid;
    border-right-color: transparent;
    border-radius: 50%;
    content: '';
    animation: spin 1s linear infinite;
  }

  @keyframes spin {
    to {
      rotate: 1turn;
    }
  }
</style>
