<script lang="ts">
  import { statesOf, type Replay, type Rules } from '@tumbletile/engine';
  import type { PigState } from '../rules/rules.ts';
  import Board from './Board.svelte';

  const { replay, rules, step }: { replay: Replay; rules: Rules; step: number } = $props();

  const states = $derived(statesOf(rules, replay));
</script>

<Board position={states[step] as PigState} seats={replay.seats} />
