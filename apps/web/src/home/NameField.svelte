<script lang="ts">
  import { cleanName, isRefusal } from '@tumbletile/protocol';
  import Field from '@tumbletile/ui/Field.svelte';
  import { myName, problemWithName, rememberName } from '@tumbletile/ui/guest/name.ts';
  import { t } from '../messages/index.ts';

  const id = $props.id();
  const before = myName();
  let typed = $state(before);
  const problem = $derived(problemWithName(typed));

  // A name that grows too long must not leave its first letters behind as the name.
  $effect(() => {
    const name = cleanName(typed);
    rememberName(isRefusal(name) ? before : name);
  });

  /** Whether the name can be played under. If not, the field takes the focus. */
  export function check(): boolean {
    if (problem) document.getElementsByName(id)[0]?.focus();
    return !problem;
  }
</script>

<Field
  label={t('web.home.name')}
  name={id}
  dir="auto"
  spellcheck="false"
  bind:value={typed}
  {problem}
  onfocus={(event) => event.currentTarget.select()}
  onblur={() => (typed ||= myName())}
/>
