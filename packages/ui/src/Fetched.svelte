<!-- Fetches what a page shows, with its loading and error states. -->
<script lang="ts" generics="Subject">
  import { ApiError } from '@tumbletile/client';
  import type { Snippet } from 'svelte';
  import Loading from './Loading.svelte';
  import ErrorScreen from './ErrorScreen.svelte';
  import { t } from './messages/index.ts';

  interface Props {
    /** The heading if it cannot be loaded: "The list did not arrive". */
    failure?: string;
    /** Called again whenever what it reads changes. */
    load: () => Promise<Subject>;
    children: Snippet<[Subject]>;
    /** The address names nothing, so trying again would not help. Gets the server's reason. */
    missing: Snippet<[string]>;
  }

  const { failure = t('ui.not-arrived'), load, children, missing }: Props = $props();

  let subject = $derived(load());

  const isMissing = (error: unknown): boolean =>
    error instanceof ApiError && (error.code === 'not-found' || error.code === 'bad-request');
</script>

{#await subject}
  <Loading instead="content" />
{:then loaded}
  {@render children(loaded)}
{:catch error}
  {#if isMissing(error)}
    {@render missing(error.message)}
  {:else}
    <ErrorScreen title={failure} retry={() => (subject = load())}>{error.message}</ErrorScreen>
  {/if}
{/await}
