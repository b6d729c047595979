<!-- What the host can do with the seat of a player who is away. -->
<script lang="ts">
  import type { SeatView } from '@tumbletile/protocol';
  import Button from '@tumbletile/ui/Button.svelte';
  import Question from '@tumbletile/ui/Question.svelte';
  import { isolated } from '@tumbletile/ui/room/seating.ts';
  import { useSession } from '@tumbletile/ui/room/session.svelte.ts';
  import Sentence from '@tumbletile/ui/Sentence.svelte';
  import { accepted } from '@tumbletile/ui/toast.svelte.ts';
  import { t } from '../messages/index.ts';
  import { absentPlayers, mayOfferBot, namedWatchers } from './absence.ts';

  let { occupant }: { occupant: SeatView } = $props();
  const session = useSession();

  const { phase, settings } = $derived(session.room);
  const watchers = $derived(namedWatchers(session.presence));
  const botCanPlay = $derived(phase !== 'lobby' && !occupant.bot && mayOfferBot(session, occupant));
  /** The players of one device may have come back on one device, or on several. */
  const maySplit = $derived(
    settings.sharedDevice &&
      watchers.length > 1 &&
      absentPlayers(session.room, session.presence).length > 1,
  );
  let chosen: { id: string; name: string } | null = $state.raw(null);

  const give = (watcher: string, all: boolean): Promise<boolean> =>
    accepted(session.send({ type: 'give-seat', player: occupant.player, watcher, all }));
  const choicesFor = (watcher: string): Record<string, () => unknown> => ({
    [t('web.seat.give-all')]: () => give(watcher, true),
    [t('web.seat.give-one')]: () => give(watcher, false),
  });
</script>

{#if botCanPlay || watchers.length > 0}
  <div>
    {#each watchers as watcher (watcher.id)}
      <Button onclick={() => (maySplit ? (chosen = watcher) : give(watcher.id, true))}>
        <span><Sentence parts={t.parts('web.seat.give', { name: watcher.name })} /></span>
      </Button>
    {/each}
    {#if botCanPlay}
      <Button
        onclick={() => accepted(session.send({ type: 'hand-to-bot', player: occupant.player }))}
        >{t('web.seat.to-bot')}</Button
      >
    {/if}
  </div>
{/if}

{#if chosen}
  <Question
    title={t('web.seat.give-title', { name: isolated(chosen.name) })}
    answers={choicesFor(chosen.id)}
    onclose={() => (chosen = null)}
  >
    <Sentence parts={t.parts('web.seat.give-detail', { name: occupant.name })} />
  </Question>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    margin-bottom: var(--space-2);
    margin-inline-start: 44px;
  }
</style>
