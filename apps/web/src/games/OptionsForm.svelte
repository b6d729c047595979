<script lang="ts">
  import Deferred from '@tumbletile/ui/Deferred.svelte';
  import type { GameOptions } from '@tumbletile/ui/feature.ts';
  import { loadGame } from './registry.ts';

  interface Props {
    game: string;
    options: GameOptions;
    onchange: (options: GameOptions) => void;
  }

  let { game, options, onchange }: Props = $props();
</script>

<Deferred part={loadGame(game)}>
  {#snippet children({ Options })}<Options {options} {onchange} />{/snippet}
</Deferred>
