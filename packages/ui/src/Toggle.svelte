<script lang="ts">
  import { PressGuard } from './press-guard.svelte.ts';

  interface Props {
    label: string;
    detail?: string;
    checked: boolean;
    onchange: (checked: boolean) => unknown;
  }

  let { label, detail, checked, onchange }: Props = $props();

  const id = $props.id();
  const guard = new PressGuard();
</script>

<button
  type="button"
  role="switch"
  aria-checked={checked}
  aria-labelledby="{id}-label"
  aria-describedby={detail && `${id}-detail`}
  aria-disabled={guard.busy || undefined}
  onclick={() => guard.run(() => onchange(!checked))}
>
  <span class="text">
    <b id="{id}-label">{label}</b>
    {#if detail}<small id="{id}-detail" class="soft">{detail}</small>{/if}
  </span>
  <span class="track"></span>
</button>

<style>
  button {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    justify-content: space-between;
    width: 100%;
    min-height: var(--target);
    padding: 0;
    border: 0;
    border-radius: var(--radius-s);
    background: none;
    text-align: start;
  }

  .text {
    display: grid;
    min-width: 0;
    overflow-wrap: anywhere;
  }

  small {
    font-size: var(--text-s);
  }

  .track {
    flex: none;
    width: 50px;
    height: 30px;
    padding: 3px;
    border: 2px solid var(--line-strong);
    border-radius: 15px;
    background: var(--paper-sunken);
  }

  .track::before {
    display: block;
    width: 20px;
    border: 10px solid var(--line-strong);
    border-radius: 50%;
    content: '';
    transition: translate 0.12s;
  }

  [aria-checked='true'] .track {
    border-color: var(--accent);
    background: var(--accent);
  }

  [aria-checked='true'] .track::before {
    border-color: var(--on-accent);
    translate: 20px;
  }

  :global([dir='rtl']) [aria-checked='true'] .track::before {
    translate: -20px;
  }
</style>
