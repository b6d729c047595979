<!-- A match from one seat, or from none: play, then wait for the others, then the end. -->
<script lang="ts">
  import { preferences } from '@tumbletile/ui/device/preferences.svelte.ts';
  import type { Ending } from '@tumbletile/ui/feature.ts';
  import { untrack } from 'svelte';
  import End from './End.svelte';
  import { Narrator } from './play/narrator.svelte.ts';
  import Playing from './play/Playing.svelte';
  import Waiting from './race/Waiting.svelte';
  import type { WordsSession } from './session.ts';

  interface Props {
    session: WordsSession;
    seat: number | null;
    ending: Ending;
  }

  const { session, seat, ending }: Props = $props();
  /** Long enough for the last word's tiles to land. */
  const LINGER_MS = 800;

  const narrator = untrack(() => new Narrator(session, seat));
  const over = $derived(seat === null || (session.room.view?.boards[seat]?.over ?? true));
  let cleared = $state(untrack(() => over));

  $effect(() => {
    if (!over) return void (cleared = false);
    const timer = setTimeout(() => (cleared = true), preferences.duration(LINGER_MS));
    return () => clearTimeout(timer);
  });
</script>

{#if seat !== null && !cleared}
  <Playing {session} {seat} {narrator} />
{:else if session.room.phase === 'finished'}
  <End {session} {seat} {ending} />
{:else}
  <Waiting {session} {seat} lines={narrator.lines} />
{/if}
