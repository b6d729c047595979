<!-- The game's review of a finished match, and what other features add under it. -->
<script lang="ts">
  import { isOnDevice } from '@tumbletile/ui/app/on-device.ts';
  import type { ReplayScreens, ReviewProps } from '@tumbletile/ui/feature.ts';
  import LazyPart from '@tumbletile/ui/LazyPart.svelte';
  import { FEATURES } from '../features.ts';

  const { screens, replay, seats }: ReviewProps & { screens: ReplayScreens } = $props();

  // They pass the replay on to others, who cannot reach one that is on this device.
  const extras = $derived(
    isOnDevice(replay.id)
      ? []
      : FEATURES.flatMap(({ afterReview }) => afterReview?.[replay.game] ?? []),
  );
</script>

<screens.Review {replay} {seats} />
{#each extras as load (load)}
  <LazyPart {load} props={{ replay, seats }} quiet />
{/each}
