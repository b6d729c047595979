<script lang="ts">
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import LinkCard from '@tumbletile/ui/LinkCard.svelte';
  import { t } from '../messages/index.ts';
</script>

<LinkCard href="class" title={t('class.card.title')} detail={t('class.card.detail')}>
  <GraduationCap size={28} />
</LinkCard>
