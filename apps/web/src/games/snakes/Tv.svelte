<script lang="ts">
  import { untrack } from 'svelte';
  import type { PlayProps } from '../screens.ts';
  import Die from './Die.svelte';
  import type { SnakesSession } from './match.ts';
  import { LiveMatch } from './play/live-match.svelte.ts';
  import Table from './play/Table.svelte';
  import Turn from './play/Turn.svelte';

  const { session, ending }: PlayProps = $props();

  const match = new LiveMatch(untrack(() => session) as SnakesSession);
</script>

<Table {match} oddsShown large {ending}>
  <div>
    <Die thrown={match.stage.throws.at(-1)} stage={match.stage} />
    <Turn {match} />
  </div>
</Table>

<style>
  div {
    display: flex;
    gap: 0.8em;
    align-items: center;
    font-size: 1.15em;
  }
</style>
