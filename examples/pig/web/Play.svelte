<script lang="ts">
  import { announce } from '@tumbletile/ui/announcer.svelte.ts';
  import Button from '@tumbletile/ui/Button.svelte';
  import type { PlayProps } from '@tumbletile/ui/feature.ts';
  import { useSession } from '@tumbletile/ui/room/session.svelte.ts';
  import { accepted } from '@tumbletile/ui/toast.svelte.ts';
  import { t } from '../messages/index.ts';
  import { describe } from '../rules/describe.ts';
  import type { PigEvent, PigOptions, PigState } from '../rules/rules.ts';
  import Board from './Board.svelte';

  const { ending }: PlayProps = $props();
  const session = useSession<PigOptions, PigState, PigEvent>();

  const { view, seats, phase, you } = $derived(session.room);
  const latest = $derived(session.events.at(-1));
  const turn = $derived(view?.turn ?? 0);
  const waiting = $derived(!you.seats.includes(turn));

  const send = (type: string): Promise<boolean> => accepted(session.move(turn, { type }));

  $effect(() =>
    session.onChange(({ events, whole, room }) => {
      if (!whole) for (const event of events) announce(describe(event, room.seats));
    }),
  );
</script>

<div class="pig stack">
  {#if phase === 'finished'}
    {@render ending()}
  {:else if view}
    <Board position={view} {seats} />
    <p class="soft">{latest ? describe(latest, seats) : t('pig.goal', { goal: view.goal })}</p>
    {#if you.seats.length > 0}
      <Button kind="primary" large unavailable={waiting} onclick={() => send('roll')}
        >{t('pig.roll')}</Button
      >
      <Button large unavailable={waiting || view.pot === 0} onclick={() => send('hold')}
        >{t('pig.hold')}</Button
      >
    {/if}
  {/if}
</div>

<style>
  .pig {
    width: min(100%, 36rem);
    margin: auto;
    padding: var(--space-4);
  }

  p {
    text-align: center;
  }
</style>
