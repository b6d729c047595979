<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import { cleanName, isRefusal } from '@tumbletile/protocol';
  import { friendlyName, myName, problemWithName, rememberName } from '../guest/name.ts';
  import Button from '../ui/Button.svelte';
  import Field from '../ui/Field.svelte';

  let typed = $state(myName());
  const name = $derived(cleanName(typed));

  $effect(() => {
    if (!isRefusal(name)) rememberName(name);
  });
</script>

<Field
  label="Your name"
  dir="auto"
  spellcheck="false"
  bind:value={typed}
  problem={problemWithName(typed)}
  onfocus={(event) => event.currentTarget.select()}
  onblur={() => (typed ||= myName())}
>
  <Button icon aria-label="Suggest another name" onclick={() => (typed = friendlyName())}
    ><Dices size={20} /></Button
  >
</Field>
