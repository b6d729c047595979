<script lang="ts">
  import { announce } from '@tumbletile/ui/announcer.svelte.ts';
  import Button from '@tumbletile/ui/Button.svelte';
  import Countdown from '@tumbletile/ui/Countdown.svelte';
  import { useSession } from '@tumbletile/ui/room/session.svelte.ts';
  import { accepted } from '@tumbletile/ui/toast.svelte.ts';
  import { onMount } from 'svelte';
  import { leave } from '../room/seat-commands.ts';
  import { runPlan } from '../room/plan.ts';
  import SeatList from '../room/SeatList.svelte';
  import GamePanel from '../games/GamePanel.svelte';
  import { t } from '../messages/index.ts';

  const session = useSession();

  const WAIT_MS = 10_000;

  const { clock, game, seats, you } = $derived(session.room);
  const alone = $derived(seats.length < 2);
  const offerAt = performance.now() + WAIT_MS;
  let waited = $state(false);
  const offering = $derived(waited && alone && you.host);

  onMount(() => {
    const timer = setTimeout(() => (waited = true), WAIT_MS);
    return () => clearTimeout(timer);
  });

  $effect(() => {
    if (offering) announce(t('web.quick.offer'));
  });
</script>

<GamePanel {game} title={t('web.quick.title')}>
  <p>
    {#if clock?.kind === 'start' && session.deadline !== null}
      {t('web.quick.soon')}
      <Countdown deadline={session.deadline} label={t('web.quick.until-start')} />
    {:else if !waited}
      {t('web.quick.looking')}
      <Countdown deadline={offerAt} label={t('web.quick.until-bot')} />
    {:else}
      {t('web.quick.no-one')}
    {/if}
  </p>
  <SeatList vacancies />
  {#if offering}
    <Button
      kind="primary"
      large
      onclick={() => accepted(runPlan({ names: [], bots: ['medium'], start: true }, session))}
    >
      {t('web.quick.bot')}
    </Button>
  {/if}
  {#if you.seats.length > 0}<Button kind="quiet" onclick={() => leave(session)}
      >{t('web.quick.leave')}</Button
    >{/if}
</GamePanel>

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--space-2);
    align-items: center;
    justify-content: space-between;
    min-height: 2.8em;
    font-weight: 700;
  }
</style>
