<!-- What the server's admin has to tell everyone. It is loaded only on a server that has one. -->
<script lang="ts">
  import Megaphone from '@lucide/svelte/icons/megaphone';
  import X from '@lucide/svelte/icons/x';
  import { announce } from '@tumbletile/ui/announcer.svelte.ts';
  import { refreshServerInfo, serverNotice } from '@tumbletile/ui/app/server.svelte.ts';
  import Button from '@tumbletile/ui/Button.svelte';
  import { untrack } from 'svelte';
  import { t } from '../messages/index.ts';

  /** Outside a room there is no connection to hear of it by. */
  const ASK_EVERY_MS = 30_000;

  const text = $derived(serverNotice());
  // It is shown again when the text changes.
  let shown = $derived(text);

  function ask(): void {
    if (!document.hidden) void refreshServerInfo();
  }

  $effect(() => {
    const timer = setInterval(ask, ASK_EVERY_MS);
    return () => clearInterval(timer);
  });

  $effect(() => {
    if (text) untrack(() => announce(t('web.notice.said', { text })));
  });
</script>

<svelte:document onvisibilitychange={ask} />

{#if shown}
  <aside aria-label={t('web.notice.title')}>
    <Megaphone size={22} class="mirrored" />
    <p translate="no" dir="auto">{shown}</p>
    <Button kind="quiet" icon aria-label={t('web.notice.dismiss')} onclick={() => (shown = null)}
      ><X /></Button
    >
  </aside>
{/if}

<style>
  aside {
    position: fixed;
    top: var(--space-2);
    right: var(--space-2);
    left: var(--space-2);
    z-index: 100;
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    gap: var(--space-3);
    align-items: center;
    max-width: 36rem;
    margin: 0 auto;
    padding-inline-start: var(--space-3);
    border: 2px solid var(--accent);
    border-radius: var(--radius-m);
    background: var(--paper-raised);
    box-shadow: var(--shadow);
    font-weight: 700;
  }

  p {
    padding: var(--space-2) 0;
  }
</style>
