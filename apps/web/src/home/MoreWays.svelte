<!-- The ways to play a game that have no button on the home page, and its house rules. -->
<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot';
  import Tablet from '@lucide/svelte/icons/tablet';
  import Users from '@lucide/svelte/icons/users';
  import Zap from '@lucide/svelte/icons/zap';
  import type { Strength } from '@tumbletile/protocol';
  import Button from '@tumbletile/ui/Button.svelte';
  import Choice from '@tumbletile/ui/Choice.svelte';
  import { recall, remember } from '@tumbletile/ui/device/storage.ts';
  import Dialog from '@tumbletile/ui/Dialog.svelte';
  import Disclosure from '@tumbletile/ui/Disclosure.svelte';
  import type { WebGame } from '@tumbletile/ui/feature.ts';
  import OptionsForm from '../games/OptionsForm.svelte';
  import { rememberedOptions, rememberOptions } from '../games/registry.ts';
  import { STRENGTH_CHOICES } from '../lobby/strengths.ts';
  import { t } from '../messages/index.ts';
  import { joinQuickMatch } from '../room/plan.ts';
  import DevicePlayers from './DevicePlayers.svelte';
  import { mainWay, play, withFriends } from './ways-to-play.ts';

  interface Props {
    game: WebGame;
    onstart: (begin: () => Promise<void>) => Promise<void>;
    onclose: () => void;
  }

  let { game, onstart, onclose }: Props = $props();

  const BOT_COUNTS = [1, 2, 3].map((value) => ({ value, label: String(value) }));

  let options = $derived(rememberedOptions(game.id, game.firstOptions));
  let count = $state(1);
  let strength = $state(recall<Strength>('strength', 'easy'));
  let sharing = $state(false);

  const [main, friends] = $derived([mainWay(game), withFriends(game)]);
  const bots = $derived(Array.from({ length: count }, () => strength));
</script>

<Dialog title={sharing ? t('web.home.play-here') : game.title} {onclose}>
  {#if sharing}
    <DevicePlayers onstart={(names) => onstart(() => play(game, { names }))} />
  {:else}
    <div>
      {#if game.playAlone}
        <Button onclick={() => onstart(friends.begin)}><Users />{friends.label}</Button>
      {/if}
      {#if game.sharedDevice}
        <Button aria-label={t('web.home.play-here')} onclick={() => (sharing = true)}
          ><Tablet />{t('web.home.this-device')}</Button
        >
      {/if}
      <Button onclick={() => onstart(() => play(game, { bots }))}
        ><Bot />{t('web.home.play-bots', { count })}</Button
      >
      <Button onclick={() => onstart(() => joinQuickMatch(game.id))}
        ><Zap />{t('web.home.quick-match')}</Button
      >
    </div>
    <Disclosure
      label={t('web.home.bots-chosen', { count, strength: game.botStrengths ? strength : 'none' })}
    >
      <Choice
        label={t('web.home.bots')}
        hideLabel
        options={BOT_COUNTS}
        value={count}
        onchange={(chosen) => (count = chosen)}
      />
      {#if game.botStrengths}
        <Choice
          label={t('web.home.strength')}
          hideLabel
          options={STRENGTH_CHOICES}
          value={strength}
          onchange={(chosen) => remember('strength', (strength = chosen))}
        />
      {/if}
    </Disclosure>
    <OptionsForm
      game={game.id}
      {options}
      onchange={(changed) => rememberOptions(game.id, (options = changed))}
    />
    <Button kind="primary" large onclick={() => onstart(main.begin)}>{main.label}</Button>
  {/if}
</Dialog>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }

  div > :global(.button) {
    flex: 1 1 5rem;
    flex-direction: column;
    gap: var(--space-1);
    padding: var(--space-3) 2px;
    font-size: 0.9375rem;
  }
</style>
