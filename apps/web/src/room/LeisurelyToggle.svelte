<script lang="ts">
  import { isOnDevice } from '@tumbletile/ui/app/on-device.ts';
  import { useSession } from '@tumbletile/ui/room/session.svelte.ts';
  import { accepted } from '@tumbletile/ui/toast.svelte.ts';
  import Toggle from '@tumbletile/ui/Toggle.svelte';
  import { t } from '../messages/index.ts';

  const session = useSession();

  const { settings, you } = $derived(session.room);
</script>

{#if you.host && !isOnDevice(session.code)}
  <Toggle
    label={t('web.leisurely.label')}
    detail={t('web.leisurely.detail')}
    checked={settings.leisurely}
    onchange={(leisurely) => accepted(session.send({ type: 'settings', leisurely }))}
  />
{:else if settings.leisurely}
  <p><b>{t('web.leisurely.is')}</b> {t('web.leisurely.detail')}</p>
{/if}
