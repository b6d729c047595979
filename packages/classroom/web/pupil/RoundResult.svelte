<!-- On the result card of a round of homework. -->
<script lang="ts">
  import Button from '@tumbletile/ui/Button.svelte';
  import { actingGuest } from '@tumbletile/ui/guest/managed.ts';
  import { useSession } from '@tumbletile/ui/room/session.svelte.ts';
  import { t } from '../../messages/index.ts';
  import type { HomeworkLabel } from '../../rules/homework/index.ts';

  const { assignment } = useSession().room.deal as HomeworkLabel;
  const pupil = actingGuest();
</script>

{#if pupil}
  <Button kind="primary" large href="{pupil.home}/{assignment}">{t('homework.keep-going')}</Button>
  <Button kind="quiet" href={pupil.home}>{t('homework.stop')}</Button>
{/if}
