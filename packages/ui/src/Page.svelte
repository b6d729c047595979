<script lang="ts">
  import type { Snippet } from 'svelte';
  import { keepFocusWithin } from './focus.ts';
  import Logo from './Logo.svelte';

  interface Props {
    /** For the tab. The page brings its own <h1>. */
    title?: string;
    wide?: boolean;
    /** Controls at the end of the header. */
    actions?: Snippet;
    children: Snippet;
  }

  let { title, wide, actions, children }: Props = $props();
</script>

<svelte:head><title>{title ? `${title} · Tumbletile` : 'Tumbletile'}</title></svelte:head>

<div class={['page', { wide }]}>
  <header>
    <a href="./" translate="no"><Logo />Tumbletile</a>
    {@render actions?.()}
  </header>
  <main class="stack" tabindex="-1" {@attach keepFocusWithin}>{@render children()}</main>
</div>

<style>
  .page {
    max-width: 40rem;
    margin: 0 auto;
    padding: 0 var(--space-4) var(--space-6);
  }

  .wide {
    max-width: max(62rem, min(84vw, 160dvh));
  }

  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    min-height: clamp(48px, 9dvh, 64px);
  }

  a {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    min-height: var(--target);
    margin-inline-end: auto;
    color: inherit;
    font: 600 min(1.375rem, 32px) var(--font-display);
    text-decoration: none;
  }

  main {
    gap: var(--space-4);
  }
</style>
