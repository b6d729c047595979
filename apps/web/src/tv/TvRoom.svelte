<script lang="ts">
  import LazyPart from '@tumbletile/ui/LazyPart.svelte';
  import { whyNoSeat } from '@tumbletile/ui/room/seating.ts';
  import {
    provideSession,
    useSession,
    type RoomSession,
  } from '@tumbletile/ui/room/session.svelte.ts';
  import Sentence from '@tumbletile/ui/Sentence.svelte';
  import { onMount, untrack } from 'svelte';
  import { SUPERVISED, titleOf } from '../games/registry.ts';
  import { t } from '../messages/index.ts';
  import Confetti from '../result/Confetti.svelte';
  import Headline from '../result/Headline.svelte';
  import { shouldCelebrate } from '../result/headline.ts';
  import MatchStandings from '../result/MatchStandings.svelte';
  import GameScreen from '../room/GameScreen.svelte';
  import Reconnecting from '../room/Reconnecting.svelte';
  import Bubbles from '../talk/Bubbles.svelte';
  import { Conversation } from '../talk/conversation.svelte.ts';
  import TvLobby from './TvLobby.svelte';

  let { session }: { session: RoomSession } = $props();
  provideSession(untrack(() => session));

  const { game, phase, result, seats, settings } = $derived(session.room);
  const conversation = new Conversation(useSession());

  // A screen that the whole room reads, and on which no one can be muted, shows emotes alone.
  onMount(() => session.onTalk((talk) => 'emote' in talk && conversation.hear(talk)));
</script>

<svelte:head
  ><title>{`${t('web.tv.tab', { game: titleOf(game) })} · Tumbletile`}</title></svelte:head
>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (What scrolls must be reached by keyboard.) -->
<main tabindex="0" class={{ lobby: phase === 'lobby' && !settings.supervised }}>
  <Reconnecting {session} />
  {#if settings.supervised && SUPERVISED}
    <LazyPart load={SUPERVISED.Tv} props={{}} />
  {:else if phase === 'lobby'}
    <div class="large fill"><TvLobby /></div>
  {:else}
    <h1 class="visually-hidden">{titleOf(game)}</h1>
    <GameScreen screen="Tv">
      {#snippet ending(parts)}
        {#if result}
          <section class="large card stack" aria-label={t('web.replay.result')}>
            {#if shouldCelebrate(session.room)}<Confetti />{/if}
            <Headline room={session.room} />
            <MatchStandings {result} {seats} measure={parts?.measure} />
            {#if !whyNoSeat(session.room)}<p class="soft">
                <Sentence parts={t.parts('web.tv.join-next', { code: session.code })}
                  >{#snippet key(text: string)}<b translate="no">{text}</b>{/snippet}</Sentence
                >
              </p>{/if}
          </section>
        {/if}
      {/snippet}
    </GameScreen>
  {/if}
  <div class="large talk"><Bubbles lines={conversation.bubbles} /></div>
</main>

<style>
  main {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    height: 100dvh;
    overflow: auto;
    outline-offset: -3px;
  }

  .lobby {
    height: auto;
    min-height: 100dvh;
  }

  .large {
    font-size: max(1rem, min(2vw, 3.6dvh));
  }

  .fill {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }

  .talk {
    position: absolute;
  }

  section {
    position: relative;
    width: min(100%, 22em);
    margin-inline: auto;
    padding: 1em;
  }

  p {
    font-size: 0.8em;
    text-align: center;
  }
</style>
