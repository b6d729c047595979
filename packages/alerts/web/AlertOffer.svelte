<script lang="ts">
  import Bell from '@lucide/svelte/icons/bell';
  import Button from '@tumbletile/ui/Button.svelte';
  import { useSession } from '@tumbletile/ui/room/session.svelte.ts';
  import { t } from '../messages/index.ts';
  import { Alerts } from './alerts.svelte.ts';

  const session = useSession();
  const alerts = new Alerts();

  // The room no longer waits on this player.
  $effect(() => {
    if (alerts.state === 'on') alerts.dismiss(session.code).catch(() => undefined);
  });
</script>

{#if alerts.state === 'off' && Notification.permission !== 'denied'}
  <Button kind="quiet" onclick={() => alerts.turnOn()}><Bell size={18} />{t('alerts.offer')}</Button
  >
{/if}
