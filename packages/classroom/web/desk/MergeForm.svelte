<!-- For a pupil who has joined twice: chooses their other name. -->
<script lang="ts">
  import Button from '@tumbletile/ui/Button.svelte';
  import Disclosure from '@tumbletile/ui/Disclosure.svelte';
  import Sentence from '@tumbletile/ui/Sentence.svelte';
  import { useWordsSession } from '@tumbletile/words/web/session.ts';
  import { t } from '../../messages/index.ts';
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
    return [
      ...seated,
      ...gone.map(({ player, name }) => ({ player, name: t('class.merge.left', { name }) })),
    ]
      .filter(({ player }) => player !== pupil.player)
      .sort(byName);
  });
</script>

{#if others.length > 0}
  <Disclosure label={t('class.merge.title')}>
    <select aria-label={t('class.merge.other')} bind:value={other}>
      <option value={null}>{t('class.merge.choose')}</option>
      {#each others as { player, name } (player)}
        <option value={player} translate="no">{name}</option>
      {/each}
    </select>
    <Button unavailable={other === null} onclick={() => other !== null && onmerge(other)}>
      <span><Sentence parts={t.parts('class.merge.into', { name: kept.name })} /></span>
    </Button>
    <small class="soft">
      {t('class.merge.detail')}
    </small>
  </Disclosure>
{/if}
