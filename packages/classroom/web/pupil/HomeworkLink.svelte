<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import { isolated } from '@tumbletile/messages';
  import { managedGuests } from '@tumbletile/ui/guest/managed.ts';
  import LinkCard from '@tumbletile/ui/LinkCard.svelte';
  import { t } from '../../messages/index.ts';

  const [pupil, ...others] = managedGuests();
  const only = others.length === 0 ? pupil : undefined;
</script>

<LinkCard
  href={only?.home ?? 'homework'}
  title={t('homework.title')}
  detail={only ? t('homework.for', { name: isolated(only.name) }) : t('homework.who')}
>
  <Pencil size={28} />
</LinkCard>
