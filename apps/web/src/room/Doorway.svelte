<script lang="ts">
  import { readCode } from '@tumbletile/protocol';
  import { onMount, type Snippet } from 'svelte';
  import CodeField from '../home/CodeField.svelte';
  import Page from '../ui/Page.svelte';
  import Trouble from '../ui/Trouble.svelte';
  import { Visit } from './visit.svelte.ts';

  interface Props {
    /** As it stands in the address. */
    typed: string;
    screen?: boolean;
    children: Snippet<[Visit]>;
  }

  let { typed, screen = false, children }: Props = $props();

  const PATIENCE_MS = 10_000;

  const code = $derived(readCode(typed));
  const visit = $derived(code ? new Visit(code, screen) : null);
  let slow = $state(false);

  onMount(() => visit?.begin());
  onMount(() => {
    const timer = setTimeout(() => (slow = true), PATIENCE_MS);
    return () => clearTimeout(timer);
  });
</script>

{#if !visit || visit.missing}
  <Page title="No such room">
    <Trouble title="There is no such room">
      {#if code}No room has the code <b>{code}</b>. It may be mistyped, or the room may have closed.
      {:else}A room’s code has six letters and digits, and this link holds none.{/if}
      {#snippet more()}<CodeField />{/snippet}
    </Trouble>
  </Page>
{:else if !visit.session && (slow || visit.obstacle)}
  <Page title="Connecting">
    <Trouble title="Still knocking…">
      {visit.obstacle ?? 'The server has not answered yet.'} This page keeps trying by itself.
    </Trouble>
  </Page>
{:else}
  {@render children(visit)}
{/if}
