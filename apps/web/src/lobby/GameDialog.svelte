<script lang="ts">
  import Button from '@tumbletile/ui/Button.svelte';
  import Choice from '@tumbletile/ui/Choice.svelte';
  import Dialog from '@tumbletile/ui/Dialog.svelte';
  import { useSession } from '@tumbletile/ui/room/session.svelte.ts';
  import { accepted } from '@tumbletile/ui/toast.svelte.ts';
  import { untrack } from 'svelte';
  import OptionsForm from '../games/OptionsForm.svelte';
  import { GAMES, rememberedOptions, rememberOptions } from '../games/registry.ts';
  import { t } from '../messages/index.ts';

  let { onclose }: { onclose: () => void } = $props();
  const session = useSession();

  const now = untrack(() => session.room);
  let game = $state(now.game);
  let options = $state.raw(now.options as Record<string, unknown>);

  function choose(chosen: string): void {
    game = chosen;
    options =
      chosen === now.game ? (now.options as Record<string, unknown>) : rememberedOptions(chosen);
  }

  async function save(): Promise<void> {
    const chosen = { game, options };
    if (!(await accepted(session.send({ type: 'configure', ...chosen })))) return;
    rememberOptions(chosen.game, chosen.options);
    onclose();
  }
</script>

<Dialog title={t('web.lobby.game-and-rules')} {onclose}>
  <Choice
    label={t('web.lobby.game')}
    hideLabel
    options={GAMES.map(({ id, title }) => ({ value: id, label: title }))}
    value={game}
    onchange={choose}
  />
  {#key game}<OptionsForm {game} {options} onchange={(changed) => (options = changed)} />{/key}
  <Button kind="primary" large onclick={save}>{t('web.lobby.play-rules')}</Button>
</Dialog>
