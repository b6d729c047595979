<!-- The class, by name. With `round`, each pupil's board is shown as well. -->
<script lang="ts">
  import Name from '@tumbletile/ui/Name.svelte';
  import type { WordsSession } from '@tumbletile/words/web/session.ts';
  import { count } from '../count.ts';
  import type { Round } from '../round.svelte.ts';
  import PupilCard from './PupilCard.svelte';
  import PupilDialog from './PupilDialog.svelte';

  const { session, round }: { session: WordsSession; round?: Round } = $props();

  const { compare } = new Intl.Collator(undefined, { numeric: true });

  const seats = $derived(session.room.seats);
  const pupils = $derived(
    seats
      .map((pupil, seat) => ({ ...pupil, seat }))
      .filter(({ left }) => !left)
      .sort((a, b) => compare(a.name, b.name)),
  );
  const asking = $derived(session.presence.watchers.flatMap(({ name }) => name ?? []));
  let chosen: number | null = $state(null);
  const editing = $derived(pupils.find(({ player }) => player === chosen));
</script>

<section class="stack">
  <h2 class={{ 'visually-hidden': round }}>
    {pupils.length > 0 ? count(pupils.length, 'pupil') : 'No pupils yet'}
  </h2>
  {#if asking.length > 0}
    <p>
      Without a seat: {#each asking as name, index (index)}{index > 0 ? ', ' : ''}<b
          ><Name {name} /></b
        >{/each}.
      <span class="soft">To give one back, choose the pupil who is shown as away.</span>
    </p>
  {/if}
  {#if pupils.length === 0}
    <p class="empty soft">Put the projector page on the board. Names appear here as pupils join.</p>
  {/if}
  <ul aria-label="Pupils">
    {#each pupils as { player, name, seat } (player)}
      <PupilCard
        {session}
        {seat}
        {name}
        words={round?.words ?? []}
        racer={round?.racers.find((racer) => racer.seat === seat)}
        onedit={() => (chosen = player)}
      />
    {/each}
  </ul>
</section>

{#if editing}<PupilDialog {session} pupil={editing} onclose={() => (chosen = null)} />{/if}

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
