<script lang="ts" generics="Part">
  import type { Snippet } from 'svelte';
  import Button from './Button.svelte';
  import Loading from './Loading.svelte';
  import { t } from './messages/index.ts';

  interface Props {
    /** Something that is loaded on demand. */
    part: Promise<Part>;
    /** Shows nothing while it waits. */
    quiet?: boolean;
    children: Snippet<[Part]>;
  }

  let { part, quiet, children }: Props = $props();
</script>

{#await part}
  {#if !quiet}<Loading />{/if}
{:then loaded}
  {@render children(loaded)}
{:catch}
  <div role="alert">
    <p>{t('ui.part-missing')}</p>
    <Button onclick={() => location.reload()}>{t('ui.reload')}</Button>
  </div>
{/await}

<style>
  div {
    display: grid;
    gap: var(--space-3);
    place-content: center;
    justify-items: center;
    padding: var(--space-4);
    text-align: center;
  }
</style>
