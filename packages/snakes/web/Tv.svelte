<script lang="ts">
  import type { PlayProps } from '@tumbletile/ui/feature.ts';
  import { useSession } from '@tumbletile/ui/room/session.svelte.ts';
  import { tokenOf } from '@tumbletile/ui/token.ts';
  import Die from './Die.svelte';
  import type { SnakesSession } from './match-events.ts';
  import { LiveMatch } from './play/live-match.svelte.ts';
  import MatchLayout from './play/MatchLayout.svelte';
  import Turn from './play/Turn.svelte';

  const { ending }: PlayProps = $props();
  const session = useSession() as SnakesSession;

  const match = new LiveMatch(session);
</script>

<MatchLayout {match} oddsShown large {ending}>
  <div style:--colour={tokenOf(match.animator.state.turn).colour}>
    <Die thrown={match.animator.throws.at(-1)} animator={match.animator} />
    <Turn {match} narrow />
  </div>
</MatchLayout>

<style>
  div {
    display: flex;
    gap: 0.8em;
    align-items: center;
    padding-block: 0.45em 0.55em;
    padding-inline: 0.5em 0.7em;
    border: 0.18em solid var(--colour);
    border-radius: 1em;
    background: color-mix(in srgb, var(--colour) 16%, var(--paper-raised));
    font-size: 1.1em;
  }
</style>
