<script lang="ts">
  import { announce } from '@tumbletile/ui/announcer.svelte.ts';
  import Button from '@tumbletile/ui/Button.svelte';
  import { listNames } from '@tumbletile/ui/room/seating.ts';
  import { useSession } from '@tumbletile/ui/room/session.svelte.ts';
  import { accepted } from '@tumbletile/ui/toast.svelte.ts';
  import { gameOf } from '../games/registry.ts';

  let { watching, onmenu }: { watching: boolean; onmenu: () => void } = $props();
  const session = useSession();

  /** A reload takes a player away for a moment, which should not move the board. */
  const GRACE_MS = 2500;

  const { game, phase, seats, settings, waitingOn, you } = $derived(session.room);
  /** The notice must not tell of a win by vanishing while the token is still on its way. */
  const underWay = $derived(phase === 'playing' || session.turnShown !== null);
  const absent = $derived(
    settings.supervised || !underWay
      ? []
      : seats.filter(
          ({ bot, left }, seat) =>
            !bot &&
            !left &&
            session.presence.away.includes(seat) &&
            (!gameOf(game)?.simultaneous || waitingOn.includes(seat)),
        ),
  );
  const absence = $derived(
    absent.length > 0
      ? `${listNames(absent.map(({ name }) => name))} ${absent.length > 1 ? 'are' : 'is'} away.`
      : null,
  );

  let shownAbsence: string | null = $state(null);

  $effect(() => {
    const sentence = absence;
    if (!sentence) return void (shownAbsence = null);
    const timer = setTimeout(() => announce((shownAbsence = sentence)), GRACE_MS);
    return () => clearTimeout(timer);
  });

  function handToBots(): void {
    for (const { player } of absent) void accepted(session.send({ type: 'hand-to-bot', player }));
  }
</script>

{#if watching && underWay}
  <div>
    <p>You are watching.</p>
    <Button kind="quiet" onclick={onmenu}>Had a seat?</Button>
  </div>
{:else if shownAbsence}
  <div>
    <p>{shownAbsence}</p>
    {#if you.host && session.presence.watchers.length > 0}
      <Button kind="quiet" onclick={onmenu}>Fill the seat</Button>
    {:else if you.host}
      <Button kind="quiet" onclick={handToBots}>Hand to a bot</Button>
    {/if}
  </div>
{/if}

<style>
  div {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    justify-content: center;
    min-height: var(--target);
    margin-bottom: var(--space-1);
    padding: 0 var(--space-3);
    background: var(--paper-sunken);
    font-size: var(--text-s);
    font-weight: 700;
  }

  p {
    min-width: 0;
    line-height: 1.2;
  }

  div > :global(.button.quiet) {
    flex-shrink: 0;
    max-width: 55%;
    font-size: var(--text-m);
    text-decoration: underline;
    text-underline-offset: 0.2em;
  }
</style>
