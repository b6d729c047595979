<script lang="ts">
  import type { PlayProps } from '@tumbletile/ui/feature.ts';
  import { useSession } from '@tumbletile/ui/room/session.svelte.ts';
  import { t } from '../messages/index.ts';
  import { littleOnes } from '../web/little-ones.svelte.ts';
  import AnimalPicker from './AnimalPicker.svelte';
  import { figuresAt, knownAnimals } from './animals.ts';
  import LittleMatch from './LittleMatch.svelte';

  const { ending }: PlayProps = $props();
  const session = useSession();

  const { seats, you } = $derived(session.room);
  const { animals, tapping } = $derived(
    littleOnes.in(session.code) ?? { animals: [], tapping: false },
  );
  const picked = $derived(knownAnimals(animals));
</script>

{#if picked.length < you.seats.length}
  <div class="stack">
    <h2>{t('snakes.little.pick')}</h2>
    <AnimalPicker
      seats={you.seats}
      onpicked={(animals) => littleOnes.set(session.code, { animals, tapping })}
    />
  </div>
{:else}
  <LittleMatch figures={figuresAt(seats, you.seats, picked)} {tapping} {ending} />
{/if}

<style>
  div {
    width: min(100%, 36rem);
    margin: auto;
    padding: var(--space-4);
    text-align: center;
  }
</style>
