<script lang="ts">
  import { readCode } from '@tumbletile/protocol';
  import { router } from '@tumbletile/ui/app/router.svelte.ts';
  import Button from '@tumbletile/ui/Button.svelte';
  import Field from '@tumbletile/ui/Field.svelte';

  let typed = $state('');
  let problem: string | null = $state(null);

  function join(event: SubmitEvent): void {
    event.preventDefault();
    const code = readCode(typed);
    if (code) router.go(`r/${code}`);
    else problem = 'A code has six letters and digits, like K7M2PX.';
  }
</script>

<form onsubmit={join}>
  <Field
    label="Room code"
    placeholder="K7M2PX"
    autocapitalize="characters"
    spellcheck="false"
    enterkeyhint="go"
    bind:value={typed}
    {problem}
    oninput={() => (problem = null)}
  >
    <Button type="submit">Join</Button>
  </Field>
</form>
