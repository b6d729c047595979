<script lang="ts">
  import Toggle from '../Toggle.svelte';
  import { preferences } from './preferences.svelte.ts';
  import { playSound } from './sound.ts';

  function setSound(on: boolean): void {
    preferences.muted = !on;
    playSound('pop');
  }
</script>

<Toggle label="Sound and vibration" checked={!preferences.muted} onchange={setSound} />
<Toggle
  label="Fast animation"
  checked={preferences.fast}
  onchange={(fast) => (preferences.fast = fast)}
/>
