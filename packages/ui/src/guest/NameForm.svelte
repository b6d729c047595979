<script lang="ts">
  import { cleanName, isRefusal } from '@tumbletile/protocol';
  import { untrack } from 'svelte';
  import Button from '../Button.svelte';
  import Field from '../Field.svelte';

  interface Props {
    initial: string;
    label?: string;
    action: string;
    /** For a dialog that is there only to ask for the name. */
    autofocus?: boolean;
    /** Gets only a name that the server's rules allow. */
    onsubmit: (name: string) => unknown;
  }

  let { initial, label = 'Your name', action, autofocus, onsubmit }: Props = $props();

  let typed = $state(untrack(() => initial));
  let problem: string | null = $state(null);
  let busy = $state(false);

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const name = cleanName(typed);
    if (isRefusal(name)) return void (problem = name.message);
    if (busy) return;
    busy = true;
    await onsubmit(name);
    busy = false;
  }
</script>

<form class="stack" onsubmit={submit}>
  <Field
    {label}
    {problem}
    {autofocus}
    bind:value={typed}
    dir="auto"
    enterkeyhint="go"
    spellcheck="false"
    oninput={() => (problem = null)}
    onfocus={(event) => event.currentTarget.select()}
  />
  <Button kind="primary" type="submit" large unavailable={busy}>{action}</Button>
</form>
