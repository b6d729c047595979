<script lang="ts">
  import type { Snippet } from 'svelte';
  import Button from './Button.svelte';
  import { t } from './messages/index.ts';

  interface Props {
    /** The page's <h1>. */
    title: string;
    /** The sentence that says what happened. */
    children: Snippet;
    retry?: () => void;
    /** Further controls, above the link to the home page. */
    more?: Snippet;
  }

  let { title, children, retry, more }: Props = $props();
</script>

<section class="stack">
  <svg viewBox="0 0 160 96" aria-hidden="true">
    <path d="M14 80c22 8 30-26 50-20s14 24 36 20 10-34 14-44" class="body" />
    <path d="M14 80c22 8 30-26 50-20s14 24 36 20 10-34 14-44" class="spots" />
    <ellipse cx="118" cy="28" rx="18" ry="14" fill="#4c9a62" />
    <path d="M112 24h0m14 0h0" stroke="#fff" stroke-width="10" />
    <path d="M113 23h0m14 0h0" stroke="#33261c" stroke-width="4" />
    <path d="M115 35q4-3 9 0" stroke="#33261c" stroke-width="2" />
    <path d="M142 9q2-6 8-4t1 8-4 6m-1 6h0" stroke="var(--accent)" stroke-width="3.5" />
  </svg>
  <h1>{title}</h1>
  <p class="soft">{@render children()}</p>
  {@render more?.()}
  {#if retry}<Button kind="primary" onclick={retry}>{t('ui.try-again')}</Button>{/if}
  <Button kind={retry || more ? 'quiet' : 'primary'} href="./">{t('ui.back-to-games')}</Button>
</section>

<style>
  section {
    width: min(100%, 24rem);
    margin: max(0px, 20dvh - 70px) auto 0;
    text-align: center;
  }

  svg {
    width: 180px;
    margin: auto;
    fill: none;
    stroke-linecap: round;
  }

  .body {
    stroke: #4c9a62;
    stroke-width: 15;
  }

  .spots {
    stroke: #f4d675;
    stroke-dasharray: 0 14;
    stroke-width: 6;
  }

  p {
    margin-bottom: var(--space-2);
    text-wrap: balance;
  }
</style>
