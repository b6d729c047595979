<!-- On the home page, until it has been followed: a friend has finished a challenge. -->
<script lang="ts">
  import Swords from '@lucide/svelte/icons/swords';
  import LinkCard from '@tumbletile/ui/LinkCard.svelte';
  import { t } from '../../messages/index.ts';
  import { isUnseen } from './seen-results.ts';

  const { at }: { at: number } = $props();
</script>

{#if isUnseen(at)}
  <LinkCard href="challenges" title={t('challenge.news')} detail={t('challenge.news.detail')}>
    <Swords size={28} />
  </LinkCard>
{/if}
