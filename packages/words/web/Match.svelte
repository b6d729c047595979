<!-- A match from one seat, or from none: play, then wait for the others, then the end. -->
<script lang="ts">
  import { preferences } from '@tumbletile/ui/device/preferences.svelte.ts';
  import type { PlayProps } from '@tumbletile/ui/feature.ts';
  import { untrack } from 'svelte';
  import End from './End.svelte';
  import { MatchLog } from './play/match-log.svelte.ts';
  import Playing from './play/Playing.svelte';
  import Waiting from './race/Waiting.svelte';
  import { useWordsSession } from './session.ts';

  const { seat, ending, tag }: PlayProps & { seat: number | null } = $props();
  const session = useWordsSession();
  /** Long enough for the last word's tiles to land. */
  const LINGER_MS = { usual: 800, longWord: 2000 };

  const log = untrack(() => new MatchLog(session, seat));
  const over = $derived(seat === null || (session.room.view?.boards[seat]?.over ?? true));
  let cleared = $state(untrack(() => over));

  $effect(() => {
    if (!over) return void (cleared = false);
    const ms = preferences.duration(log.longWord ? LINGER_MS.longWord : LINGER_MS.usual);
    const timer = setTimeout(() => (cleared = true), ms);
    return () => clearTimeout(timer);
  });
</script>

{#if seat !== null && !cleared}
  <Playing {seat} {log} {tag} />
{:else if session.room.phase === 'finished'}
  <End {seat} {ending} />
{:else}
  <Waiting {seat} lines={log.lines} />
{/if}
