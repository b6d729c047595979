<script lang="ts">
  import { readCode } from '@tumbletile/protocol';
  import Page from '@tumbletile/ui/Page.svelte';
  import Trouble from '@tumbletile/ui/Trouble.svelte';
  import { onMount, type Snippet } from 'svelte';
  import CodeField from '../home/CodeField.svelte';
  import { Visit } from './visit.svelte.ts';

  interface Props {
    /** As it stands in the address. */
    typed: string;
    screen?: boolean;
    children: Snippet<[Visit]>;
  }

  let { typed, screen = false, children }: Props = $props();

  const code = $derived(readCode(typed));
  const visit = $derived(code ? new Visit(code, screen) : null);

  onMount(() => visit?.begin());
</script>

{#if !visit || visit.missing}
  <Page title="No such room">
    <Trouble title="There is no such room">
      {#if code}No room has the code <b>{code}</b>. It may be mistyped, or the room may have closed.
      {:else}A room’s code has six letters and digits, and this link holds none.{/if}
      {#snippet more()}<CodeField />{/snippet}
    </Trouble>
  </Page>
{:else if visit.obstacle}
  <Page title="Connecting">
    <Trouble title="Still knocking…">
      {visit.obstacle} This page keeps trying by itself.
    </Trouble>
  </Page>
{:else}
  {@render children(visit)}
{/if}
