<script lang="ts">
  import type { PlayProps } from '@tumbletile/ui/feature.ts';
  import Match from './Match.svelte';
  import { ownSeat, useWordsSession } from './session.ts';

  const props: PlayProps = $props();
  const session = useWordsSession();
  const seat = $derived(ownSeat(session));
</script>

<!-- A watcher who is given a seat sees another match: other events, and a board of their own. -->
{#key seat}<Match {seat} {...props} />{/key}
