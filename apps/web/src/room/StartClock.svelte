<script lang="ts">
  import Timer from '@lucide/svelte/icons/timer';
  import Button from '@tumbletile/ui/Button.svelte';
  import { useSession } from '@tumbletile/ui/room/session.svelte.ts';
  import { accepted } from '@tumbletile/ui/toast.svelte.ts';
  import { t } from '../messages/index.ts';

  /** Offered to a player whom a person keeps waiting, with no clock running. */
  let { onstarted }: { onstarted: () => void } = $props();
  const session = useSession();

  const { clock, phase, seats, waitingOn, you } = $derived(session.room);
  const awaited = $derived(
    waitingOn.flatMap((seat) => seats[seat] ?? []).filter(({ bot }) => !bot),
  );
  const waiting = $derived(
    phase === 'playing' &&
      you.seats.length > 0 &&
      !you.seats.some((seat) => waitingOn.includes(seat)),
  );

  async function start(): Promise<void> {
    if (await accepted(session.send({ type: 'last-call' }))) onstarted();
  }
</script>

{#if waiting && !session.patient && !clock && awaited.length > 0}
  <div>
    <p class="soft">{t('web.room.kept-waiting', { names: awaited.map(({ name }) => name) })}</p>
    <Button onclick={start}><Timer size={18} />{t('web.room.start-clock')}</Button>
  </div>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-3);
    align-items: center;
  }

  p {
    flex: 1 1 6rem;
    min-width: 0;
    font-size: var(--text-s);
    line-height: 1.25;
  }
</style>
