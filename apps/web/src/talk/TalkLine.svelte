<script lang="ts">
  import Name from '@tumbletile/ui/Name.svelte';
  import PlayerToken from '@tumbletile/ui/PlayerToken.svelte';
  import { useSession } from '@tumbletile/ui/room/session.svelte.ts';
  import { t } from '../messages/index.ts';
  import type { Line } from './conversation.svelte.ts';
  import { EMOTE_FACES, textOf } from './emotes.ts';

  let { talk }: { talk: Line } = $props();
  const session = useSession();

  const seat = $derived(session.room.seats.findIndex(({ player }) => player === talk.player));
</script>

<p>
  {#if seat >= 0}<PlayerToken {seat} size="1.1em" />{/if}
  <span
    ><b><Name name={talk.name} /></b>
    {#if talk.player === null}<span class="soft">{t('web.talk.watching')}</span>{/if}
    {#if 'emote' in talk}<span aria-hidden="true">{EMOTE_FACES[talk.emote]}</span>{/if}
    <bdi translate="no">{textOf(talk)}</bdi></span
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
    margin-inline-end: 0.2em;
    font-weight: 800;
  }
</style>
