<script lang="ts">
  import Name from '@tumbletile/ui/Name.svelte';
  import Sentence from '@tumbletile/ui/Sentence.svelte';
  import { t } from '../messages/index.ts';

  const { name, you }: { name: string; you?: boolean } = $props();
</script>

{#if you}<Sentence parts={t.parts('daily.you', { name })} />{:else}<Name {name} />{/if}
