<script lang="ts">
  import Button from '@tumbletile/ui/Button.svelte';
  import Countdown from '@tumbletile/ui/Countdown.svelte';
  import { myName } from '@tumbletile/ui/guest/name.ts';
  import NameForm from '@tumbletile/ui/guest/NameForm.svelte';
  import { awaitedSeats, whyNoSeat } from '@tumbletile/ui/room/seating.ts';
  import { useSession } from '@tumbletile/ui/room/session.svelte.ts';
  import Sentence from '@tumbletile/ui/Sentence.svelte';
  import { accepted } from '@tumbletile/ui/toast.svelte.ts';
  import { SUPERVISED, traitsOf } from '../games/registry.ts';
  import { t } from '../messages/index.ts';
  import { takeSeat } from '../room/seat-commands.ts';

  let { leading }: { leading?: boolean } = $props();
  const session = useSession();

  const { deal, seats, settings, you } = $derived(session.room);
  const ready = $derived(session.mine.every((seat) => seat.ready));
  const obstacle = $derived(whyNoSeat(session.room));
  const staying = $derived(seats.filter(({ left }) => !left).length);
  const awaited = $derived(awaitedSeats(session.room).map((seat) => seats[seat]?.name ?? ''));
  const absent = $derived(
    awaitedSeats(session.room).flatMap((seat) =>
      session.presence.away.includes(seat) ? (seats[seat] ?? []) : [],
    ),
  );
  const asking = $derived(
    seats.filter((seat) => seat.ready && !seat.bot && !seat.left).map(({ name }) => name),
  );
  const label = $derived(
    traitsOf(deal).playAgain ?? t(seats.length > 1 ? 'web.rematch.rematch' : 'web.rematch.again'),
  );
</script>

{#if settings.supervised}
  <p>{SUPERVISED?.wording.betweenRounds}</p>
{:else if you.seats.length > 0 && staying < settings.minSeats}
  <p>{t('web.rematch.alone')}</p>
  <Button kind="primary" large href="./">{t('web.rematch.back')}</Button>
{:else if you.seats.length > 0}
  <Button
    kind={leading ? 'primary' : 'secondary'}
    large={leading}
    unavailable={ready}
    onclick={() => accepted(session.rematch())}>{label}</Button
  >
  {#if ready && awaited.length > 0}
    <p>{t('web.rematch.waiting', { names: awaited })}</p>
  {:else if asking.length > 0}
    <p>{t('web.rematch.asking', { names: asking, count: asking.length })}</p>
  {/if}
  {#if session.deadline !== null}
    <p>
      <Sentence parts={t.parts(ready ? 'web.rematch.going-on' : 'web.rematch.without-you')}>
        {#snippet time()}<Countdown
            deadline={session.deadline ?? 0}
            label={t('web.quick.until-start')}
          />{/snippet}
      </Sentence>
    </p>
  {:else if ready && awaited.length > 0 && !session.patient}
    <Button onclick={() => accepted(session.send({ type: 'last-call' }))}
      >{t('web.rematch.go-on')}</Button
    >
  {/if}
  {#each you.host && ready && !session.patient ? absent : [] as { player, name } (player)}
    <Button onclick={() => accepted(session.send({ type: 'hand-to-bot', player }))}>
      <span><Sentence parts={t.parts('web.rematch.bot-for', { name })} /></span>
    </Button>
  {/each}
{:else if obstacle}
  <p>{t('web.rematch.over')} {obstacle}</p>
  <Button kind="primary" large href="./">{t('web.join.own-game')}</Button>
{:else}
  <NameForm
    initial={myName()}
    action={t('web.lobby.take-seat')}
    onsubmit={(name) => takeSeat(session, name)}
  />
{/if}

<style>
  p {
    color: var(--ink-soft);
    font-weight: 700;
    text-align: center;
  }
</style>
