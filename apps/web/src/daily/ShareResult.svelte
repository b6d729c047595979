<script lang="ts">
  import Share from '@lucide/svelte/icons/share-2';
  import { publicLink } from '../app/server.svelte.ts';
  import { share } from '../device/share.ts';
  import Button from '../ui/Button.svelte';
  import { resultText, type SharedResult } from './result-text.ts';

  const result: SharedResult = $props();
</script>

<Button
  kind="primary"
  large
  onclick={() => share(resultText(result, publicLink(`daily/${result.date}`)))}
>
  <Share size={20} />Share result
</Button>
