<!-- For a pupil who has joined twice: chooses their other name. -->
<script lang="ts">
  import Button from '@tumbletile/ui/Button.svelte';
  import Disclosure from '@tumbletile/ui/Disclosure.svelte';
  import Name from '@tumbletile/ui/Name.svelte';
  import { useWordsSession } from '@tumbletile/words/web/session.ts';
  import { byName, type ClassResults, type Pupil } from '../../rules/index.ts';

  interface Props {
    pupil: Pupil;
    results: Promise<ClassResults> | null;
    onmerge: (other: number) => Promise<void>;
  }

  const { pupil, results, onmerge }: Props = $props();
  const session = useWordsSession();

  let inResults: Pupil[] = $state.raw([]);
  let other: number | null = $state(null);

  // The desk says so if the results did not come, and those who are seated can still be merged.
  $effect(
    () =>
      void results?.then(
        ({ pupils }) => (inResults = pupils),
        () => (inResults = []),
      ),
  );

  const seated = $derived(session.room.seats.filter(({ left, bot }) => !left && !bot));
  const seatOf = (id: number | null): Pupil | undefined =>
    seated.find(({ player }) => player === id);
  /** The name that stays: a seat's comes before that of someone who has left. */
  const kept = $derived(seatOf(pupil.player) ?? seatOf(other) ?? pupil);
  const others = $derived.by(() => {
    const gone = inResults.filter(({ player }) => !seatOf(player));
    return [...seated, ...gone.map(({ player, name }) => ({ player, name: `${name} (left)` }))]
      .filter(({ player }) => player !== pupil.player)
      .sort(byName);
  });
</script>

{#if others.length > 0}
  <Disclosure label="Joined twice?">
    <select aria-label="The same pupil’s other name" bind:value={other}>
      <option value={null}>Choose their other name</option>
      {#each others as { player, name } (player)}
        <option value={player} translate="no">{name}</option>
      {/each}
    </select>
    <Button unavailable={other === null} onclick={() => other !== null && onmerge(other)}>
      <span>Merge into <Name name={kept.name} /></span>
    </Button>
    <small class="soft">
      They get one seat and one row, with the better score of each round. This cannot be undone.
    </small>
  </Disclosure>
{/if}
