<script lang="ts" generics="Value">
  interface Props {
    label: string;
    hideLabel?: boolean;
    detail?: string;
    options: readonly { value: Value; label: string }[];
    value: Value;
    onchange: (value: Value) => void;
  }

  let { label, hideLabel, detail, options, value, onchange }: Props = $props();

  const name = $props.id();
</script>

<fieldset>
  <legend class={{ 'visually-hidden': hideLabel }}>{label}</legend>
  <div>
    {#each options as option (option.label)}
      <label class={{ chosen: option.value === value }}>
        <input
          type="radio"
          {name}
          checked={option.value === value}
          onchange={() => onchange(option.value)}
        />
        {option.label}
      </label>
    {/each}
  </div>
  {#if detail}<p class="soft">{detail}</p>{/if}
</fieldset>

<style>
  fieldset {
    min-width: 0;
    padding: 0;
    border: 0;
  }

  legend {
    padding: 0 0 var(--space-1);
    font-weight: 700;
  }

  div {
    display: flex;
    flex-wrap: wrap;
    padding: 3px;
    border-radius: var(--radius-m);
    background: var(--paper-sunken);
  }

  label {
    position: relative;
    display: grid;
    flex: 1 1 auto;
    place-items: center;
    min-width: var(--target);
    min-height: var(--target);
    padding: 0 var(--space-2);
    border-radius: 11px;
    font-weight: 700;
    text-align: center;
  }

  .chosen {
    background: var(--ink);
    color: var(--paper);
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }

  p {
    margin-top: var(--space-1);
    font-size: var(--text-s);
  }

  @media (forced-colors: active) {
    .chosen {
      border: 3px solid Highlight;
    }
  }
</style>
