<script lang="ts" module>
  export interface Setup {
    game: string;
    company: 'alone' | 'bots' | 'device';
  }
</script>

<script lang="ts">
  import { cleanName, distinctName, isRefusal, type Strength } from '@tumbletile/protocol';
  import Button from '@tumbletile/ui/Button.svelte';
  import Choice from '@tumbletile/ui/Choice.svelte';
  import { recall, remember } from '@tumbletile/ui/device/storage.ts';
  import Dialog from '@tumbletile/ui/Dialog.svelte';
  import Disclosure from '@tumbletile/ui/Disclosure.svelte';
  import { myName } from '@tumbletile/ui/guest/name.ts';
  import { untrack } from 'svelte';
  import OptionsForm from '../games/OptionsForm.svelte';
  import { gameOf, rememberedOptions, rememberOptions } from '../games/registry.ts';
  import { STRENGTH_CHOICES } from '../lobby/strengths.ts';
  import type { Plan } from '../room/plan.ts';
  import DevicePlayers from './DevicePlayers.svelte';

  let {
    setup,
    onstart,
    onclose,
  }: { setup: Setup; onstart: (game: string, plan: Partial<Plan>) => void; onclose: () => void } =
    $props();

  const TITLES = { alone: 'Solitaire', bots: 'Play a bot', device: 'Play on this device' };
  const BOT_COUNTS = [1, 2, 3].map((value) => ({ value, label: String(value) }));

  const { game, company } = untrack(() => setup);
  let options = $state.raw(rememberedOptions(game));
  let bots = $state(1);
  let strength = $state(recall<Strength>('strength', 'easy'));
  let typed = $state(recall('device-players', [myName(), '']));

  function start(event: SubmitEvent): void {
    event.preventDefault();
    if (company === 'alone') return onstart(game, {});
    if (company === 'bots')
      return onstart(game, { bots: Array.from({ length: bots }, () => strength) });
    const names: string[] = [];
    for (const [index, text] of typed.entries()) {
      const name = cleanName(text || `Player ${index + 1}`);
      if (isRefusal(name)) return;
      names.push(distinctName(name, names));
    }
    remember('device-players', typed);
    onstart(game, { names });
  }
</script>

{#snippet houseRules()}
  <OptionsForm
    {game}
    {options}
    onchange={(changed) => rememberOptions(game, (options = changed))}
  />
{/snippet}

<Dialog title={TITLES[company]} {onclose}>
  <form class="stack" onsubmit={start}>
    {#if company === 'device'}
      <DevicePlayers bind:names={typed} />
    {:else if company === 'bots'}
      <Choice label="Bots" options={BOT_COUNTS} value={bots} onchange={(count) => (bots = count)} />
      {#if gameOf(game)?.botStrengths}
        <Choice
          label="Strength"
          options={STRENGTH_CHOICES}
          value={strength}
          onchange={(chosen) => remember('strength', (strength = chosen))}
        />
      {/if}
    {/if}
    {#if company === 'alone'}
      {@render houseRules()}
    {:else}
      <Disclosure label="House rules">{@render houseRules()}</Disclosure>
    {/if}
    <Button kind="primary" type="submit" large>Start</Button>
  </form>
</Dialog>
