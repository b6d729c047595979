<script lang="ts">
  import type { Talk } from '@tumbletile/protocol';
  import Name from '@tumbletile/ui/Name.svelte';
  import PlayerToken from '@tumbletile/ui/PlayerToken.svelte';
  import { EMOTE_FACES, wordsOf } from './emotes.ts';

  let { talk }: { talk: Talk } = $props();
</script>

<p>
  {#if talk.seat !== null}<PlayerToken seat={talk.seat} size="1.1em" />{/if}
  <span
    ><b><Name name={talk.name} /></b>
    {#if talk.seat === null}<span class="soft">(watching)</span>{/if}
    {#if 'emote' in talk}<span aria-hidden="true">{EMOTE_FACES[talk.emote].face}</span>{/if}
    <bdi>{wordsOf(talk)}</bdi></span
  >
</p>

<style>
  p {
    display: flex;
    gap: 0.35em;
    min-width: 0;
    overflow: hidden;
    overflow-wrap: anywhere;
  }

  p > :global(svg) {
    margin-top: 0.15em;
  }

  b {
    margin-right: 0.2em;
    font-weight: 800;
  }
</style>
