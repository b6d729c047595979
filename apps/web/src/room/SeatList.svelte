<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import Button from '@tumbletile/ui/Button.svelte';
  import Question from '@tumbletile/ui/Question.svelte';
  import { useSession } from '@tumbletile/ui/room/session.svelte.ts';
  import { isolated } from '@tumbletile/ui/room/seating.ts';
  import { accepted } from '@tumbletile/ui/toast.svelte.ts';
  import { namedWatchers } from './absence.ts';
  import { benchedKey } from './news.ts';
  import SeatRow from './SeatRow.svelte';
  import { t } from '../messages/index.ts';
  import Sentence from '@tumbletile/ui/Sentence.svelte';

  /** `vacancies` draws the free seats too. */
  let { vacancies = false }: { vacancies?: boolean } = $props();
  const session = useSession();

  const { benched, seats, settings, you } = $derived(session.room);
  const watchers = $derived(namedWatchers(session.presence));
  let puttingOut: { id: string; name: string } | null = $state.raw(null);
</script>

{#snippet watching(people: { name: string }[])}
  <Sentence parts={t.parts('web.seat.watching', { names: people.map(({ name }) => name) })}>
    {#snippet list(names: string)}<span translate="no">{names}</span>{/snippet}
  </Sentence>
{/snippet}

<ul aria-label={t('web.seat.players')}>
  {#each seats as player, seat (player.player)}<SeatRow {seat} {player} />{/each}
  {#each { length: vacancies ? settings.maxSeats - seats.length : 0 }, index (index)}
    <li class="free soft" aria-hidden="true">{t('web.seat.free')}</li>
  {/each}
</ul>
{#each benched as { player, name, mine } (player)}
  <div class="aside soft">
    <p><Sentence parts={t.parts(benchedKey(session.room), { name })} /></p>
    {#if mine}
      <Button
        kind="quiet"
        icon
        aria-label={t('web.seat.remove-name', { name })}
        onclick={() => accepted(session.send({ type: 'leave', player }))}><X size={20} /></Button
      >
    {/if}
  </div>
{/each}
{#if you.host && !settings.public}
  {#each watchers as watcher (watcher.id)}
    <div class="aside soft">
      <p>{@render watching([watcher])}</p>
      <Button
        kind="quiet"
        icon
        aria-label={t('web.seat.put-out-name', { name: watcher.name })}
        onclick={() => (puttingOut = watcher)}><X size={20} /></Button
      >
    </div>
  {/each}
{:else if watchers.length > 0}
  <p class="soft">
    {@render watching(watchers)}
  </p>
{/if}

{#if puttingOut}
  <Question
    title={t('web.seat.put-out-title', { name: isolated(puttingOut.name) })}
    answers={{
      [t('web.seat.put-out')]: () =>
        accepted(session.send({ type: 'put-out', watcher: puttingOut?.id })),
    }}
    onclose={() => (puttingOut = null)}
  >
    {t('web.seat.put-out-detail')}
  </Question>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    padding: 0;
    list-style: none;
  }

  .free {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    min-height: var(--target);
  }

  .free::before {
    width: 26px;
    height: 26px;
    margin: 3px;
    border: 2px dashed var(--line-strong);
    border-radius: 50%;
    content: '';
  }

  /* A short screen shows only one free seat, to keep the buttons in sight. */
  @media (max-height: 700px) {
    .free + .free {
      display: none;
    }
  }

  .aside {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }

  p {
    min-width: 0;
    font-size: var(--text-s);
  }
</style>
