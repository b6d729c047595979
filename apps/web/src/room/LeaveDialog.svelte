<script lang="ts">
  import Question from '@tumbletile/ui/Question.svelte';
  import { isolated } from '@tumbletile/ui/room/seating.ts';
  import { useSession } from '@tumbletile/ui/room/session.svelte.ts';
  import { accepted } from '@tumbletile/ui/toast.svelte.ts';
  import { traitsOf } from '../games/registry.ts';
  import { leave } from './seat-commands.ts';
  import { t } from '../messages/index.ts';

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
    if (others || mine.length > 1 || settings.supervised) return t('web.leave.others');
    return t(phase === 'playing' ? 'web.leave.ends' : 'web.leave.unlisted');
  });
  const leaveOne = (player: number) => () => accepted(session.send({ type: 'leave', player }));
  const answers = $derived({
    [t(mine.length > 1 ? 'web.leave.all' : 'web.leave.seat')]: () => leave(session),
    ...(mine.length > 1 &&
      Object.fromEntries(
        mine.map(({ player, name }) => [
          t('web.leave.only', { name: isolated(name) }),
          leaveOne(player),
        ]),
      )),
  });
</script>

<Question title={t('web.leave.title')} {answers} {onclose}>
  {[cost, t('web.leave.break')].join(' ')}
</Question>
