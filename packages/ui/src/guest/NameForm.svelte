<script lang="ts">
  import { cleanName, isRefusal } from '@tumbletile/protocol';
  import { untrack, type Snippet } from 'svelte';
  import Button from '../Button.svelte';
  import Field from '../Field.svelte';
  import { t } from '../messages/index.ts';

  type Handler = (name: string) => unknown;

  interface Props {
    initial: string;
    label?: string;
    action: string;
    /** For a dialog that is there only to ask for the name. */
    autofocus?: boolean;
    /** Gets only a name that the server's rules allow. */
    onsubmit: Handler;
    /** Further buttons. They get a function that passes the name to a handler, as `onsubmit` gets it. */
    children?: Snippet<[(handler: Handler) => Promise<void>]>;
  }

  let {
    initial,
    label = t('ui.name.label'),
    action,
    autofocus,
    onsubmit,
    children,
  }: Props = $props();

  let typed = $state(untrack(() => initial));
  let problem: string | null = $state(null);
  let busy = $state(false);

  async function withName(handler: Handler): Promise<void> {
    const name = cleanName(typed);
    if (isRefusal(name)) return void (problem = name.message);
    if (busy) return;
    busy = true;
    await handler(name);
    busy = false;
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void withName(onsubmit);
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
  {@render children?.(withName)}
</form>
