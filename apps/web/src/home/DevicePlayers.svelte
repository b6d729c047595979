<script lang="ts">
  import { cleanName, distinctName, isRefusal } from '@tumbletile/protocol';
  import Button from '@tumbletile/ui/Button.svelte';
  import { recall, remember } from '@tumbletile/ui/device/storage.ts';
  import Choice from '@tumbletile/ui/Choice.svelte';
  import Field from '@tumbletile/ui/Field.svelte';
  import { myName, problemWithName } from '@tumbletile/ui/guest/name.ts';
  import PlayerToken from '@tumbletile/ui/PlayerToken.svelte';
  import { t } from '../messages/index.ts';

  let { onstart }: { onstart: (names: string[]) => void } = $props();

  /** A name left empty stands for "Player 2". */
  let names = $state(recall('device-players', [myName(), '']));

  const COUNTS = [2, 3, 4].map((value) => ({ value, label: String(value) }));

  function resize(length: number): void {
    names = Array.from({ length }, (_, seat) => names[seat] ?? '');
  }

  function start(event: SubmitEvent): void {
    event.preventDefault();
    const seated: string[] = [];
    for (const [index, text] of names.entries()) {
      const name = cleanName(text || t('web.home.player', { number: index + 1 }));
      if (isRefusal(name)) return;
      seated.push(distinctName(name, seated));
    }
    remember('device-players', names);
    onstart(seated);
  }
</script>

<form class="stack" onsubmit={start}>
  <Choice label={t('web.home.players')} options={COUNTS} value={names.length} onchange={resize} />
  {#each names as typed, seat (seat)}
    <div>
      <PlayerToken {seat} size={30} />
      <Field
        label={t('web.home.player', { number: seat + 1 })}
        hideLabel
        placeholder={t('web.home.player', { number: seat + 1 })}
        dir="auto"
        spellcheck="false"
        bind:value={() => typed, (text) => (names[seat] = text)}
        problem={problemWithName(typed)}
      />
    </div>
  {/each}
  <Button kind="primary" type="submit" large>{t('web.home.start')}</Button>
</form>

<style>
  div {
    display: flex;
    gap: var(--space-3);
    align-items: center;
  }
</style>
