<script lang="ts">
  import Name from '@tumbletile/ui/Name.svelte';
  import { useSession } from '@tumbletile/ui/room/session.svelte.ts';
  import SeatRow from './SeatRow.svelte';

  /** `vacancies` draws the free seats too. */
  let { vacancies = false }: { vacancies?: boolean } = $props();
  const session = useSession();

  const { seats, settings } = $derived(session.room);
  const watchers = $derived(session.presence.watchers.flatMap(({ name }) => name ?? []));
</script>

<ul aria-label="Players">
  {#each seats as player, seat (player.player)}<SeatRow {seat} {player} />{/each}
  {#each { length: vacancies ? settings.maxSeats - seats.length : 0 }, index (index)}
    <li class="free soft" aria-hidden="true">Free seat</li>
  {/each}
</ul>
{#if watchers.length > 0}
  <p class="soft">
    Watching: {#each watchers as name, index (index)}{index > 0 ? ', ' : ''}<Name {name} />{/each}
  </p>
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

  /* On a short screen, one says as much as three, and leaves the buttons in sight. */
  @media (max-height: 700px) {
    .free + .free {
      display: none;
    }
  }

  p {
    font-size: var(--text-s);
  }
</style>
