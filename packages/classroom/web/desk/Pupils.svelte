<!-- The class, by name. With `round`, each pupil's board is shown as well. -->
<script lang="ts">
  import { useWordsSession } from '@tumbletile/words/web/session.ts';
  import { t } from '../../messages/index.ts';
  import { byName, type Pupil } from '../../rules/index.ts';
  import type { Round } from '../round.svelte.ts';
  import PupilCard from './PupilCard.svelte';

  const { round, onchoose }: { round?: Round; onchoose: (pupil: Pupil) => void } = $props();
  const session = useWordsSession();

  const seats = $derived(session.room.seats);
  const pupils = $derived(
    seats
      .map((pupil, seat) => ({ ...pupil, seat }))
      .filter(({ left }) => !left)
      .sort(byName),
  );
</script>

<section class="stack">
  <h2 class={{ 'visually-hidden': round }}>
    {pupils.length > 0 ? t('class.pupil-count', { count: pupils.length }) : t('class.no-pupils')}
  </h2>
  {#if pupils.length === 0 && !session.room.settings.locked}
    <p class="empty soft">{t('class.no-pupils-advice')}</p>
  {/if}
  <ul aria-label={t('class.pupils')}>
    {#each pupils as { player, name, seat } (player)}
      <PupilCard
        {seat}
        {name}
        words={round?.words ?? []}
        racer={round?.racers.find((racer) => racer.seat === seat)}
        onedit={() => onchoose({ player, name })}
      />
    {/each}
  </ul>
</section>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(10rem, 100%), 1fr));
    gap: var(--space-2);
    padding: 0;
  }

  .empty {
    padding: var(--space-6) var(--space-4);
    border: 2px dashed var(--line);
    border-radius: var(--radius-l);
    text-align: center;
  }
</style>
