<script lang="ts">
  import Logo from './Logo.svelte';

  let { label = 'Loading…' }: { label?: string } = $props();
</script>

<div class="loading" role="status">
  <span class="die"><Logo /></span>
  <span class="soft">{label}</span>
</div>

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
