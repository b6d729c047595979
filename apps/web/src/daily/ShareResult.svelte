<script lang="ts">
  import Share from '@lucide/svelte/icons/share-2';
  import { publicLink } from '../app/server.svelte.ts';
  import { share } from '../device/share.ts';
  import Button from '../ui/Button.svelte';
  import { resultText, type SharedResult } from './result-text.ts';

  const { kind = 'primary', ...result }: SharedResult & { kind?: 'primary' | 'secondary' } =
    $props();
</script>

<Button {kind} onclick={() => share(resultText(result, publicLink(`daily/${result.date}`)))}>
  <Share size={20} />Share result
</Button>
