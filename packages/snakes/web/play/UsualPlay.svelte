<script lang="ts">
  import { announce } from '@tumbletile/ui/announcer.svelte.ts';
  import { playSound, vibrate } from '@tumbletile/ui/device/sound.ts';
  import { recall, remember } from '@tumbletile/ui/device/storage.ts';
  import type { PlayProps } from '@tumbletile/ui/feature.ts';
  import { useSession } from '@tumbletile/ui/room/session.svelte.ts';
  import { untrack } from 'svelte';
  import { t } from '../../messages/index.ts';
  import Die from '../Die.svelte';
  import type { SnakesSession } from '../match-events.ts';
  import { LiveMatch } from './live-match.svelte.ts';
  import RollButton from './RollButton.svelte';
  import MatchLayout from './MatchLayout.svelte';
  import InfoButtons from './InfoButtons.svelte';
  import Turn from './Turn.svelte';

  const { ending }: PlayProps = $props();
  const session = useSession() as SnakesSession;

  const match = new LiveMatch(session);
  let oddsShown = $state(recall('odds', true));
  const seated = $derived(session.room.you.seats.length > 0);

  /**
   * After how many throws the turn was seen to come to this device from another. It is a count, as a
   * whole round may arrive at once and leave the turn where it was.
   */
  const turnCameAt = $derived.by(() => {
    const { moving, state: seen, throws } = match.animator;
    const own = session.room.you.seats;
    const ours =
      !moving &&
      seen.winner === null &&
      own.includes(seen.turn) &&
      !own.includes(throws.at(-1)?.seat ?? -1);
    return ours ? throws.length : null;
  });

  $effect(() => {
    if (turnCameAt === null) return;
    untrack(() => {
      const { you } = session.room;
      announce(
        you.seats.length > 1
          ? t('snakes.next', { name: match.context.names[match.animator.state.turn] ?? '' })
          : t('snakes.next.you'),
      );
      playSound('turn');
      vibrate();
    });
  });
</script>

<MatchLayout {match} {oddsShown} {ending}>
  {#if seated}<div class="row"><Turn {match} /></div>{/if}
  <div class="row">
    <Die thrown={match.animator.throws.at(-1)} animator={match.animator} />
    {#if seated}<RollButton {match} />{:else}<Turn {match} narrow />{/if}
    <InfoButtons {match} {oddsShown} ontoggle={() => remember('odds', (oddsShown = !oddsShown))} />
  </div>
</MatchLayout>

<style>
  .row {
    display: flex;
    gap: min(0.75em, 3cqw);
    align-items: center;
    padding-inline: 2px;
  }
</style>
