<!-- The ways to play a game that have no button on the home page, and its house rules. -->
<script lang="ts">
  import Baby from '@lucide/svelte/icons/baby';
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
  import LazyPart from '@tumbletile/ui/LazyPart.svelte';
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
  const TITLES = {
    'play-here': t('web.home.play-here'),
    'for-children': t('web.home.for-children'),
  };

  let options = $derived(rememberedOptions(game.id, game.firstOptions));
  let count = $state(1);
  let strength = $state(recall<Strength>('strength', 'easy'));
  /** A way to play that has a form of its own. */
  let form: 'play-here' | 'for-children' | null = $state(null);

  const [main, friends] = $derived([mainWay(game), withFriends(game)]);
  const bots = $derived(Array.from({ length: count }, () => strength));
</script>

<Dialog title={form ? TITLES[form] : game.title} {onclose}>
  {#if form === 'for-children' && game.forChildren}
    <LazyPart
      load={game.forChildren}
      props={{ onstart: (plan) => onstart(() => play(game, plan)) }}
    />
  {:else if form}
    <DevicePlayers onstart={(names) => onstart(() => play(game, { names }))} />
  {:else}
    <div class={{ even: game.forChildren }}>
      {#if game.playAlone}
        <Button onclick={() => onstart(friends.begin)}><Users />{friends.label}</Button>
      {/if}
      {#if game.sharedDevice}
        <Button aria-label={t('web.home.play-here')} onclick={() => (form = 'play-here')}
          ><Tablet />{t('web.home.this-device')}</Button
        >
      {/if}
      {#if game.forChildren}
        <Button onclick={() => (form = 'for-children')}><Baby />{t('web.home.for-children')}</Button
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

  /* Four go two by two. */
  .even > :global(.button) {
    flex-basis: 40%;
  }
</style>
