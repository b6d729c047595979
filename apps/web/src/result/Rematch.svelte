<script lang="ts">
  import Button from '@tumbletile/ui/Button.svelte';
  import Countdown from '@tumbletile/ui/Countdown.svelte';
  import { myName } from '@tumbletile/ui/guest/name.ts';
  import NameForm from '@tumbletile/ui/guest/NameForm.svelte';
  import Name from '@tumbletile/ui/Name.svelte';
  import { awaitedSeats, listNames, whyNoSeat } from '@tumbletile/ui/room/seating.ts';
  import { useSession } from '@tumbletile/ui/room/session.svelte.ts';
  import { accepted } from '@tumbletile/ui/toast.svelte.ts';
  import { SUPERVISED, traitsOf } from '../games/registry.ts';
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
  const label = $derived(traitsOf(deal).playAgain ?? (seats.length > 1 ? 'Rematch' : 'Play again'));
</script>

{#if settings.supervised}
  <p>{SUPERVISED?.wording.betweenRounds}</p>
{:else if you.seats.length > 0 && staying < settings.minSeats}
  <p>The others have left. A rematch needs another player.</p>
  <Button kind="primary" large href="./">Back to the games</Button>
{:else if you.seats.length > 0}
  <Button
    kind={leading ? 'primary' : 'secondary'}
    large={leading}
    unavailable={ready}
    onclick={() => accepted(session.rematch())}>{label}</Button
  >
  {#if ready && awaited.length > 0}
    <p>Waiting for {listNames(awaited)}…</p>
  {:else if asking.length > 0}
    <p>{listNames(asking)} {asking.length > 1 ? 'want' : 'wants'} a rematch.</p>
  {/if}
  {#if session.deadline !== null}
    <p>
      {ready ? 'Going on in' : 'They go on without you in'}
      <Countdown deadline={session.deadline} label="Time until the start" />
    </p>
  {:else if ready && awaited.length > 0}
    <Button onclick={() => accepted(session.send({ type: 'last-call' }))}>Go on without them</Button
    >
  {/if}
  {#each you.host && ready ? absent : [] as { player, name } (player)}
    <Button onclick={() => accepted(session.send({ type: 'hand-to-bot', player }))}>
      <span>Let a bot play for <Name {name} /></span>
    </Button>
  {/each}
{:else if obstacle}
  <p>This match is over. {obstacle}</p>
  <Button kind="primary" large href="./">Start a game of your own</Button>
{:else}
  <NameForm initial={myName()} action="Take a seat" onsubmit={(name) => takeSeat(session, name)} />
{/if}

<style>
  p {
    color: var(--ink-soft);
    font-weight: 700;
    text-align: center;
  }
</style>
