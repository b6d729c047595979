<script lang="ts">
  import type { PlayProps } from '@tumbletile/ui/feature.ts';
  import { useSession } from '@tumbletile/ui/room/session.svelte.ts';
  import Match from './Match.svelte';
  import { ownSeat, type WordsSession } from './session.ts';

  const props: PlayProps = $props();
  const session = useSession() as WordsSession;
  const seat = $derived(ownSeat(session));
</script>

<!-- A watcher who is given a seat sees another match: other events, and a board of their own. -->
{#key seat}<Match {session} {seat} ending={props.ending} />{/key}
