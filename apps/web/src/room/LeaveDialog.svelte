<script lang="ts">
  import Question from '@tumbletile/ui/Question.svelte';
  import { isolated } from '@tumbletile/ui/room/seating.ts';
  import { useSession } from '@tumbletile/ui/room/session.svelte.ts';
  import { accepted } from '@tumbletile/ui/toast.svelte.ts';
  import { traitsOf } from '../games/registry.ts';
  import { leave } from './seat-commands.ts';

  let { onclose }: { onclose: () => void } = $props();
  const session = useSession();

  const { deal, phase, seats, settings } = $derived(session.room);
  const { mine } = $derived(session);
  const others = $derived(
    seats.some((seat) => !mine.includes(seat) && !seat.left && (!seat.bot || seat.standIn)),
  );
  const cost = $derived.by(() => {
    const warning = phase === 'playing' && traitsOf(deal).leaveWarning;
    if (warning) return warning;
    if (others || mine.length > 1 || settings.supervised) return 'The others go on without you.';
    return phase === 'playing' ? 'This ends your game.' : 'This room leaves your games.';
  });
  const leaveOne = (player: number) => () => accepted(session.send({ type: 'leave', player }));
  const answers = $derived({
    [mine.length > 1 ? 'Everyone on this device leaves' : 'Give up my seat']: () => leave(session),
    ...(mine.length > 1 &&
      Object.fromEntries(
        mine.map(({ player, name }) => [`Only ${isolated(name)} leaves`, leaveOne(player)]),
      )),
  });
</script>

<Question title="Leave for good?" {answers} {onclose}>
  {cost} For a break, just close the page: your seat is kept.
</Question>
