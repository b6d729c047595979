<!-- The usual values of a setting, and the one in force if it was chosen elsewhere. -->
<script lang="ts">
  import Choice from './Choice.svelte';

  interface Props {
    label: string;
    detail?: string;
    usual: readonly number[];
    value: number;
    nameOf?: (value: number) => string;
    onchange: (value: number) => void;
  }

  const { usual, nameOf = String, ...choice }: Props = $props();

  const values = $derived([...new Set([...usual, choice.value])].sort((a, b) => a - b));
</script>

<Choice {...choice} options={values.map((value) => ({ value, label: nameOf(value) }))} />
