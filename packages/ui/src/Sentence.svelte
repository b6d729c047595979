<!-- A message with tags in it. `<b>` is bold and `<who>` a name; any other needs a snippet of its name. -->
<script lang="ts">
  import type { Part } from '@tumbletile/messages';
  import type { Snippet } from 'svelte';
  import Name from './Name.svelte';

  let { parts, ...tags }: { parts: Part[]; [tag: string]: Snippet<[string]> | Part[] } = $props();
</script>

{#each parts as part, index (index)}
  {#if typeof part === 'string'}{part}{:else if part.tag === 'b'}<strong>{part.text}</strong
    >{:else if part.tag === 'who'}<Name name={part.text} />{:else}{@render (
      tags[part.tag] as Snippet<[string]>
    )(part.text)}{/if}
{/each}
