<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { Snippet } from 'svelte';

  /** `children` is the small picture. */
  let {
    href,
    title,
    detail,
    badge,
    children,
  }: { href: string; title: string; detail: string; badge?: string; children: Snippet } = $props();
</script>

<a class="card" {href}>
  <span class="picture" aria-hidden="true">{@render children()}</span>
  <span class="text">
    <b
      >{title}
      {#if badge}<small>{badge}</small>{/if}</b
    >
    <span class="soft">{detail}</span>
  </span>
  <ChevronRight size={20} class="mirrored" />
</a>

<style>
  a {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    padding-block: clamp(6px, 3dvh - 13px, 12px);
    padding-inline: clamp(8px, 3dvh - 13px, 12px) var(--space-3);
    color: inherit;
    text-decoration: none;
  }

  a:hover {
    border-color: var(--line-strong);
  }

  .picture {
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    width: 3rem;
    height: 3rem;
    overflow: hidden;
    border-radius: 12px;
    background: var(--ivory);
    color: var(--on-ivory);
  }

  .text {
    display: grid;
    flex: 1;
    min-width: 0;
    font-size: var(--text-s);
    line-height: 1.3;
    overflow-wrap: anywhere;
  }

  b {
    font: 600 1.0625rem / 1.25 var(--font-display);
  }

  small {
    display: inline-block;
    padding: 1px var(--space-2);
    border-radius: 1em;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 0.8125rem;
    vertical-align: 0.1em;
  }
</style>
