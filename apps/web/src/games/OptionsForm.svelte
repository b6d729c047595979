<script lang="ts">
  import Deferred from '@tumbletile/ui/Deferred.svelte';
  import { loadGame } from './registry.ts';

  interface Props {
    game: string;
    options: Record<string, unknown>;
    onchange: (options: Record<string, unknown>) => void;
  }

  let { game, options, onchange }: Props = $props();
</script>

<Deferred part={loadGame(game)}>
  {#snippet children({ Options })}<Options {options} {onchange} />{/snippet}
</Deferred>
