<!-- A name, already filled in, and the button that starts a dealt game under it. -->
<script lang="ts">
  import { myName } from '../guest/name.ts';
  import Button from '../ui/Button.svelte';
  import { toastError } from '../ui/toast.svelte.ts';
  import { enter } from './puzzle.ts';

  const { path, label }: { path: string; label: string } = $props();

  let name = $state(myName());
  let starting = $state(false);

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (starting) return;
    starting = true;
    await enter(path, name).catch(toastError);
    starting = false;
  }
</script>

<form class="stack" {onsubmit}>
  <label>Your name<input bind:value={name} required autocomplete="nickname" dir="auto" /></label>
  <Button kind="primary" large wide type="submit" unavailable={starting}>{label}</Button>
</form>

<style>
  label {
    display: grid;
    gap: var(--space-1);
    font-weight: 700;
    text-align: start;
  }
</style>
