<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLInputAttributes } from 'svelte/elements';
  import { announce } from './announcer.svelte.ts';

  interface Props extends HTMLInputAttributes {
    label: string;
    hideLabel?: boolean;
    value: string;
    /** What is wrong with the value. */
    problem?: string | null;
    /** A button beside the field. */
    children?: Snippet;
  }

  let { label, hideLabel, value = $bindable(), problem, children, ...rest }: Props = $props();

  const id = $props.id();

  $effect(() => {
    if (problem) announce(problem);
  });
</script>

<div class="field">
  <label for={id} class={{ 'visually-hidden': hideLabel }}>{label}</label>
  <div class="row">
    <input
      {id}
      bind:value
      autocomplete="off"
      aria-invalid={!!problem}
      aria-describedby={problem ? `${id}-problem` : undefined}
      {...rest}
    />
    {@render children?.()}
  </div>
  {#if problem}<p id="{id}-problem">{problem}</p>{/if}
</div>

<style>
  .field {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    text-align: start;
  }

  label {
    font-weight: 700;
  }

  .row {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }

  input {
    flex: 1 1 5rem;
  }

  .row > :global(.button) {
    margin-bottom: 3px;
  }

  [aria-invalid='true'] {
    border-color: var(--accent);
  }

  p {
    color: var(--accent);
    font-size: var(--text-s);
    font-weight: 700;
  }
</style>
