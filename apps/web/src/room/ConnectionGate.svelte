<script lang="ts">
  import { readCode } from '@tumbletile/protocol';
  import Page from '@tumbletile/ui/Page.svelte';
  import ErrorScreen from '@tumbletile/ui/ErrorScreen.svelte';
  import { onMount, type Snippet } from 'svelte';
  import CodeField from '../home/CodeField.svelte';
  import { RoomConnector } from './room-connector.svelte.ts';

  interface Props {
    /** As it stands in the address. */
    typed: string;
    screen?: boolean;
    children: Snippet<[RoomConnector]>;
  }

  let { typed, screen = false, children }: Props = $props();

  const code = $derived(readCode(typed));
  const connector = $derived(code ? new RoomConnector(code, screen) : null);

  onMount(() => connector?.begin());
</script>

{#if !connector || connector.missing}
  <Page title="No such room">
    <ErrorScreen title="There is no such room">
      {#if code}No room has the code <b translate="no">{code}</b>. It may be mistyped, or the room
        may have closed.
      {:else}A room’s code has six letters and digits, and this link holds none.{/if}
      {#snippet more()}<CodeField />{/snippet}
    </ErrorScreen>
  </Page>
{:else if connector.forbidden}
  <Page title="Not admitted">
    <ErrorScreen title="This room is closed to you">{connector.forbidden}</ErrorScreen>
  </Page>
{:else if connector.obstacle}
  <Page title="Connecting">
    <ErrorScreen title="Not connected yet">
      {connector.obstacle} This page keeps trying by itself.
    </ErrorScreen>
  </Page>
{:else}
  {@render children(connector)}
{/if}
