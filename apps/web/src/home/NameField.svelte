<script lang="ts">
  import { cleanName, isRefusal } from '@tumbletile/protocol';
  import { myName, problemWithName, rememberName } from '../guest/name.ts';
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
/>
