<script lang="ts">
  import Share from '@lucide/svelte/icons/share-2';
  import { publicLink } from '@tumbletile/ui/app/server.svelte.ts';
  import Button from '@tumbletile/ui/Button.svelte';
  import { share } from '@tumbletile/ui/device/share.ts';
  import { t } from '../messages/index.ts';
  import { pageOf } from './puzzle-page.ts';
  import { resultText, type SharedResult } from './result-text.ts';

  const result: SharedResult = $props();
</script>

<Button
  kind="primary"
  large
  onclick={() => share(resultText(result, publicLink(pageOf(result.date, result.language))))}
>
  <Share size={20} />{t('daily.share')}
</Button>
