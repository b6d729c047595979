<script lang="ts">
  import Logo from './Logo.svelte';
  import { t } from './messages/index.ts';

  interface Props {
    label?: string;
    /** What is loading. For `content` it also renders the <h1>, and for `page` the <main> too. */
    instead?: 'part' | 'content' | 'page';
  }

  let { label = t('ui.loading'), instead = 'part' }: Props = $props();
</script>

<svelte:element this={instead === 'page' ? 'main' : 'div'}>
  <div class="loading" role="status">
    <span class="die"><Logo /></span>
    {#if instead === 'part'}<span class="soft">{label}</span>{:else}<h1 class="soft">
        {label}
      </h1>{/if}
  </div>
</svelte:element>

<style>
  /* It holds back at first, so that a quick load shows no flash of it. */
  .loading {
    display: grid;
    gap: var(--space-2);
    place-content: center;
    justify-items: center;
    min-height: 50dvh;
    animation: hold 0.4s step-end;
  }

  h1 {
    font: inherit;
  }

  .die {
    display: flex;
    font-size: 2rem;
    animation: tumble 2.4s ease-in-out infinite;
  }

  @keyframes hold {
    from {
      visibility: hidden;
    }
  }

  @keyframes tumble {
    50% {
      rotate: 180deg;
    }

    to {
      rotate: 360deg;
    }
  }
</style>
