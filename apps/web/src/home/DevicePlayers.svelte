<script lang="ts">
  import Choice from '@tumbletile/ui/Choice.svelte';
  import Field from '@tumbletile/ui/Field.svelte';
  import { problemWithName } from '@tumbletile/ui/guest/name.ts';
  import PlayerToken from '@tumbletile/ui/PlayerToken.svelte';

  /** A name left empty stands for "Player 2". */
  let { names = $bindable() }: { names: string[] } = $props();

  const COUNTS = [2, 3, 4].map((value) => ({ value, label: String(value) }));

  function resize(length: number): void {
    names = Array.from({ length }, (_, seat) => names[seat] ?? '');
  }
</script>

<Choice label="Players" options={COUNTS} value={names.length} onchange={resize} />
{#each names as typed, seat (seat)}
  <div>
    <PlayerToken {seat} size={30} />
    <Field
      label="Player {seat + 1}"
      hideLabel
      placeholder="Player {seat + 1}"
      dir="auto"
      spellcheck="false"
      bind:value={() => typed, (text) => (names[seat] = text)}
      problem={problemWithName(typed)}
    />
  </div>
{/each}

<style>
  div {
    display: flex;
    gap: var(--space-3);
    align-items: center;
  }
</style>
