<script lang="ts">
  import type { PlayProps } from '@tumbletile/ui/feature.ts';
  import { tokenOf } from '@tumbletile/ui/token.ts';
  import { untrack } from 'svelte';
  import Die from './Die.svelte';
  import type { SnakesSession } from './match.ts';
  import { LiveMatch } from './play/live-match.svelte.ts';
  import Table from './play/Table.svelte';
  import Turn from './play/Turn.svelte';

  const { session, ending }: PlayProps = $props();

  const match = new LiveMatch(untrack(() => session) as SnakesSession);
</script>

<Table {match} oddsShown large {ending}>
  <div style:--colour={tokenOf(match.stage.state.turn).colour}>
    <Die thrown={match.stage.throws.at(-1)} stage={match.stage} />
    <Turn {match} narrow />
  </div>
</Table>

<style>
  div {
    display: flex;
    gap: 0.8em;
    align-items: center;
    padding: 0.45em 0.7em 0.55em 0.5em;
    border: 0.18em solid var(--colour);
    border-radius: 1em;
    background: color-mix(in srgb, var(--colour) 16%, var(--paper-raised));
    font-size: 1.1em;
  }
</style>
