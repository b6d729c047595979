<script lang="ts">
  import MenuIcon from '@lucide/svelte/icons/menu';
  import { isOnDevice } from '@tumbletile/ui/app/on-device.ts';
  import Button from '@tumbletile/ui/Button.svelte';
  import { catchFocus } from '@tumbletile/ui/focus.ts';
  import { actingGuest } from '@tumbletile/ui/guest/managed.ts';
  import LazyPart from '@tumbletile/ui/LazyPart.svelte';
  import Logo from '@tumbletile/ui/Logo.svelte';
  import Name from '@tumbletile/ui/Name.svelte';
  import { whoseTurn } from '@tumbletile/ui/room/seating.ts';
  import { useSession } from '@tumbletile/ui/room/session.svelte.ts';
  import { tick, type Snippet } from 'svelte';
  import { titleOf } from '../games/registry.ts';
  import { t } from '../messages/index.ts';
  import TalkButton from '../talk/TalkButton.svelte';
  import Menu from './Menu.svelte';
  import Reconnecting from './Reconnecting.svelte';
  import SeatNotice from './SeatNotice.svelte';

  interface Props {
    watching: boolean;
    /** The game fills the screen, and the frame's title is the page's heading. */
    playing: boolean;
    /** Someone else has come to this browser. Gets the name of who was playing. */
    onnotme: (name: string) => void;
    children: Snippet;
  }

  let { watching, playing, onnotme, children }: Props = $props();
  const session = useSession();

  let menuOpen = $state(false);

  const { game, deal, settings, seats, match, phase } = $derived(session.room);
  const title = $derived(titleOf(game, deal));
  const turn = $derived(whoseTurn(session.room, session.turnShown));
  /** A supervised room is often played on shared computers. */
  const me = $derived(settings.supervised ? session.mine[0]?.name : undefined);
  const alone = $derived(playing && seats.length === 1 && session.presence.watchers.length === 0);

  /** Whatever changes at the table may take away the control that had the focus. */
  function keepFocus(main: HTMLElement): void {
    void [seats, match, phase, playing, watching, session.presence];
    void tick().then(() => catchFocus(main));
  }
</script>

<svelte:head><title>{turn ? `${turn} · ` : ''}{title} · Tumbletile</title></svelte:head>

<div class={['frame', { playing }]}>
  <header class={{ offline: session.status === 'reconnecting' }}>
    <div class="bar">
      <Button kind="quiet" icon href={actingGuest()?.home ?? './'} aria-label={t('web.room.home')}
        ><Logo /></Button
      >
      {#if playing}<h1 class={me ? 'visually-hidden' : 'title'}>{title}</h1>{/if}
      {#if me}<p class="title me">
          <small class="soft">{t('web.room.playing-as')}</small>
          <Name name={me} clip />
        </p>
        <Button kind="quiet" onclick={() => onnotme(me)}><u>{t('web.room.not-me')}</u></Button>
      {:else if !playing}<p class="title" translate="no">Tumbletile</p>{/if}
      <TalkButton hidden={alone || settings.supervised || isOnDevice(session.code)} />
      <Button kind="quiet" icon aria-label={t('web.room.menu')} onclick={() => (menuOpen = true)}
        ><MenuIcon /></Button
      >
    </div>
    <Reconnecting {session} />
    {#if playing}<SeatNotice {watching} onmenu={() => (menuOpen = true)} />{/if}
    {#if settings.leisurely && !watching}
      <LazyPart load={() => import('./LeisurelyNotice.svelte')} props={{}} quiet />
    {/if}
  </header>
  <main tabindex="-1" {@attach keepFocus}>{@render children()}</main>
</div>

{#if menuOpen}<Menu {watching} onclose={() => (menuOpen = false)} />{/if}

<style>
  .frame {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 100dvh;
  }

  .bar {
    display: flex;
    align-items: center;
    height: 48px;
    padding: 0 var(--space-2);
  }

  .bar > :global(:first-child) {
    font-size: 19px;
  }

  .title {
    flex: 1;
    overflow: hidden;
    padding-inline-start: var(--space-1);
    /* Arabic and Hindi letters reach beyond their line. */
    padding-block: 3px;
    max-height: 48px;
    font: 600 min(1.125rem, 20px) / 1.15 var(--font-display);
  }

  .me {
    text-overflow: ellipsis;
    white-space: nowrap;
    font-size: min(1rem, 20px);
    line-height: 1.15;
  }

  .bar u {
    font-size: min(1rem, 20px);
    white-space: nowrap;
  }

  /* There is no room for the banner beside the title, so it takes the title's place. */
  @media (max-width: 640px) {
    .offline .title {
      opacity: 0;
      transition: opacity 0s 0.4s;
    }
  }

  main {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }

  .playing {
    height: 100dvh;
  }

  .playing main {
    grid-template-rows: minmax(0, 1fr);
    overflow: auto;
  }
</style>
