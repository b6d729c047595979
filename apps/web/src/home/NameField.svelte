<script lang="ts">
  import { cleanName, isRefusal } from '@tumbletile/protocol';
  import Field from '@tumbletile/ui/Field.svelte';
  import { myName, problemWithName, rememberName } from '@tumbletile/ui/guest/name.ts';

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
