<script lang="ts">
  import { useSession } from '@tumbletile/ui/room/session.svelte.ts';
  import Toggle from '@tumbletile/ui/Toggle.svelte';
  import { t } from '../messages/index.ts';
  import { littleOnes } from './little-ones.svelte.ts';

  const { code } = useSession();

  const settings = $derived(littleOnes.in(code));
</script>

<Toggle
  label={t('snakes.little')}
  detail={t('snakes.little.detail')}
  checked={settings !== undefined}
  onchange={(on) => littleOnes.set(code, on ? { animals: [], tapping: littleOnes.tapping } : null)}
/>
{#if settings}
  <Toggle
    label={t('snakes.little.tapping')}
    detail={t('snakes.little.tapping.detail')}
    checked={settings.tapping}
    onchange={(tapping) => littleOnes.set(code, { ...settings, tapping })}
  />
{/if}
