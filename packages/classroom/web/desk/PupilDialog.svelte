<script lang="ts">
  import type { Command } from '@tumbletile/protocol';
  import Button from '@tumbletile/ui/Button.svelte';
  import Dialog from '@tumbletile/ui/Dialog.svelte';
  import NameForm from '@tumbletile/ui/guest/NameForm.svelte';
  import { isolated } from '@tumbletile/ui/room/seating.ts';
  import Sentence from '@tumbletile/ui/Sentence.svelte';
  import { accepted } from '@tumbletile/ui/toast.svelte.ts';
  import { isOpen } from '@tumbletile/words/rules';
  import { listedIn, useWordsSession } from '@tumbletile/words/web/session.ts';
  import WordsMade from '@tumbletile/words/web/WordsMade.svelte';
  import { t } from '../../messages/index.ts';
  import type { ClassResults, Pupil } from '../../rules/index.ts';
  import MergeForm from './MergeForm.svelte';

  interface Props {
    /** Seated, or only in the results. */
    pupil: Pupil;
    results: Promise<ClassResults> | null;
    onchanged: () => void;
    onclose: () => void;
  }

  const { pupil, results, onchanged, onclose }: Props = $props();
  const session = useWordsSession();

  const { player, name } = $derived(pupil);
  const seat = $derived(
    session.room.seats.findIndex((each) => each.player === player && !each.left),
  );
  const board = $derived(session.room.view?.boards[seat]);
  const { away, watchers } = $derived(session.presence);

  async function send(command: Command): Promise<void> {
    if (!(await accepted(session.send(command)))) return;
    onchanged();
    onclose();
  }
</script>

<Dialog title={isolated(name)} {onclose}>
  {#if board && isOpen(board)}<WordsMade
      words={board.made}
      listed={listedIn(session)}
      language={session.room.options.language}
    />{/if}
  {#if seat < 0}
    <p class="soft">{t('class.pupil.left')}</p>
  {:else}
    <NameForm
      initial={name}
      label={t('class.name')}
      action={t('class.rename')}
      onsubmit={(name) => send({ type: 'rename', player, name })}
    />
  {/if}
  {#each away.includes(seat) ? watchers.filter((watcher) => watcher.name) : [] as watcher (watcher.id)}
    <Button onclick={() => send({ type: 'give-seat', player, watcher: watcher.id })}>
      <span><Sentence parts={t.parts('class.pupil.give', { name: watcher.name ?? '' })} /></span>
    </Button>
  {/each}
  <MergeForm
    {pupil}
    {results}
    onmerge={(other) => send({ type: 'merge', player: other, into: player })}
  />
  <Button onclick={() => send({ type: 'remove', player, forget: true })}
    >{t('class.pupil.remove')}</Button
  >
  <small class="soft">
    {t('class.pupil.remove-detail')}
  </small>
</Dialog>
