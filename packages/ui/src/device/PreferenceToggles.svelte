<script lang="ts">
  import Toggle from '../Toggle.svelte';
  import { preferences } from './preferences.svelte.ts';
  import { playSound } from './sound.ts';
  import { t } from '../messages/index.ts';

  function setSound(on: boolean): void {
    preferences.muted = !on;
    playSound('pop');
  }
</script>

<Toggle label={t('ui.settings.sound')} checked={!preferences.muted} onchange={setSound} />
<Toggle
  label={t('ui.settings.fast')}
  checked={preferences.fast}
  onchange={(fast) => (preferences.fast = fast)}
/>
