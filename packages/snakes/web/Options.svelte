<script lang="ts">
  import Choice from '@tumbletile/ui/Choice.svelte';
  import NumberChoice from '@tumbletile/ui/NumberChoice.svelte';
  import Toggle from '@tumbletile/ui/Toggle.svelte';

  interface Props {
    options: Record<string, unknown>;
    onchange: (options: Record<string, unknown>) => void;
  }

  const { options, onchange }: Props = $props();
</script>

<div class="stack">
  <Toggle
    label="Start off the board"
    detail="A first throw of 1 climbs the ladder to 38."
    checked={options.startOffBoard === true}
    onchange={(startOffBoard) => onchange({ ...options, startOffBoard })}
  />
  <Toggle
    label="A six throws again"
    detail="As often as you keep throwing them."
    checked={options.sixRollsAgain === true}
    onchange={(sixRollsAgain) => onchange({ ...options, sixRollsAgain })}
  />
  <Choice
    label="A throw past 100"
    options={[
      { value: 'bounce', label: 'Bounces back' },
      { value: 'stay', label: 'Stays put' },
    ]}
    value={options.overshoot ?? 'bounce'}
    onchange={(overshoot) => onchange({ ...options, overshoot })}
  />
  <NumberChoice
    label="Turn clock"
    detail="When it runs out, the die is thrown for you."
    usual={[0, 10, 15, 30, 60]}
    nameOf={(seconds) => (seconds ? `${seconds} s` : 'Off')}
    value={typeof options.turnSeconds === 'number' ? options.turnSeconds : 0}
    onchange={(seconds) => onchange({ ...options, turnSeconds: seconds || undefined })}
  />
</div>
