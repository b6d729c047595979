<!-- The game's review of a finished match, and what other features add under it. -->
<script lang="ts">
  import type { ReplayScreens, ReviewProps } from '@tumbletile/ui/feature.ts';
  import LazyPart from '@tumbletile/ui/LazyPart.svelte';
  import { FEATURES } from '../features.ts';

  const { screens, replay, seats }: ReviewProps & { screens: ReplayScreens } = $props();
</script>

<screens.Review {replay} {seats} />
{#each FEATURES.flatMap(({ afterReview }) => afterReview?.[replay.game] ?? []) as load (load)}
  <LazyPart {load} props={{ replay, seats }} quiet />
{/each}
