<!-- One field for a passphrase or a token. If `onsubmit` rejects, its message shows under the field. -->
<script lang="ts">
  import Button from './Button.svelte';
  import Field from './Field.svelte';

  interface Props {
    label: string;
    action: string;
    /** It shows as dots, and a password manager may fill it. */
    hidden?: boolean;
    problem?: string | null;
    onsubmit: (secret: string) => Promise<unknown>;
  }

  let { label, action, hidden, problem = $bindable(null), onsubmit }: Props = $props();

  let typed = $state('');
  let busy = $state(false);

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (busy) return;
    busy = true;
    problem = null;
    await onsubmit(typed).catch((error: Error) => (problem = error.message));
    busy = false;
  }
</script>

<form class="stack" onsubmit={submit}>
  <Field
    {label}
    {problem}
    bind:value={typed}
    type={hidden ? 'password' : 'text'}
    autocomplete={hidden ? 'current-password' : 'off'}
    autocapitalize="none"
    autocorrect="off"
    spellcheck="false"
    enterkeyhint="go"
    dir="auto"
    autofocus
    required
    oninput={() => (problem = null)}
  />
  <Button kind="primary" type="submit" large unavailable={busy}>{action}</Button>
</form>
