<script lang="ts">
  import Toggle from '@tumbletile/ui/Toggle.svelte';
  import { t } from '../messages/index.ts';
  import { Alerts } from './alerts.svelte.ts';

  const alerts = new Alerts();
</script>

{#if alerts.state !== 'unavailable'}
  <Toggle
    label={t('alerts.setting')}
    detail={t('alerts.setting-detail')}
    checked={alerts.state === 'on'}
    onchange={(on) => (on ? alerts.turnOn() : alerts.turnOff())}
  />
{/if}
