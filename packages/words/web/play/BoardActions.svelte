<!-- What is not a move of tiles: a hint, the log, the position read out, and giving up. -->
<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import { announce } from '@tumbletile/ui/announcer.svelte.ts';
  import Button from '@tumbletile/ui/Button.svelte';
  import Dialog from '@tumbletile/ui/Dialog.svelte';
  import { t } from '../../messages/index.ts';
  import WordChips from '../WordChips.svelte';
  import { racersIn } from '../race/racers.ts';
  import { listedIn, useWordsSession } from '../session.ts';
  import WordsMade from '../WordsMade.svelte';
  import Log from './Log.svelte';
  import type { BoardController } from './board-controller.svelte.ts';
  import { describePosition } from './describe-position.ts';

  const { controller, lines }: { controller: BoardController; lines: readonly string[] } = $props();
  const session = useWordsSession();

  let open: 'log' | 'give-up' | null = $state(null);
  const { board } = $derived(controller.shown);
  const { list } = $derived(session.room.options);
  const ending = $derived(board.deckCount === 0 ? 'finish' : 'give-up');

  function readOut(): void {
    const rivals = racersIn(session)
      .filter(({ seat }) => seat !== controller.seat && !session.room.settings.supervised)
      .map(({ name, score, state }) => t('words.play.position-rival', { name, score, state }));
    announce([describePosition(board), ...rivals].join(' '));
  }

  function giveUp(): void {
    open = null;
    controller.act('give-up');
  }
</script>

<div class="actions">
  <span class="aloud"><Button onclick={readOut}>{t('words.play.read-out')}</Button></span>
  {#if controller.mayAskForHints}
    <Button kind="quiet" onclick={() => controller.askForHint()}>
      <Lightbulb size={18} />{t('words.play.hint')}
    </Button>
  {/if}
  <Button kind="quiet" onclick={() => (open = 'log')}>
    <ScrollText size={18} />{t(list ? 'words.play.list-and-log' : 'words.play.log')}
  </Button>
  {#if !controller.spent}
    <Button
      kind={controller.cue === 'give-up' ? 'primary' : 'quiet'}
      onclick={() => (open = 'give-up')}
    >
      <Flag size={18} />{t(`words.ending.${ending}`)}
    </Button>
  {/if}
</div>

{#if open === 'log'}
  <Dialog title={t('words.play.so-far')} onclose={() => (open = null)}>
    {#if list}<WordChips label={t('words.play.whole-list')} words={list} made={board.made} />{/if}
    <WordsMade
      words={board.made}
      listed={listedIn(session)}
      language={session.room.options.language}
    />
    <Log {lines} />
  </Dialog>
{:else if open === 'give-up'}
  <Dialog title={t(`words.ending.${ending}-question`)} onclose={() => (open = null)}>
    <p>{t('words.ending.warning', { score: board.score })}</p>
    <Button kind="primary" onclick={giveUp}>{t('words.ending.confirm')}</Button>
    <Button onclick={() => (open = null)}>{t('words.ending.cancel')}</Button>
  </Dialog>
{/if}

<style>
  .actions {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
  }

  .actions :global(.button.quiet) {
    gap: 6px;
    padding-inline: 10px;
    color: var(--ink-soft);
    font-size: 0.9375rem;
  }

  /* It shows only to those who reach it by keyboard. */
  .aloud {
    position: absolute;
    bottom: 100%;
    z-index: 6;
  }

  .aloud:not(:focus-within) {
    clip-path: inset(50%);
  }
</style>
