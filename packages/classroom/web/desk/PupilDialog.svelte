<script lang="ts">
  import type { Command, SeatView } from '@tumbletile/protocol';
  import Button from '@tumbletile/ui/Button.svelte';
  import Dialog from '@tumbletile/ui/Dialog.svelte';
  import NameForm from '@tumbletile/ui/guest/NameForm.svelte';
  import Name from '@tumbletile/ui/Name.svelte';
  import { isolated } from '@tumbletile/ui/room/seating.ts';
  import { accepted } from '@tumbletile/ui/toast.svelte.ts';
  import { isOpen } from '@tumbletile/words/rules';
  import { listedIn, type WordsSession } from '@tumbletile/words/web/session.ts';
  import WordsMade from '@tumbletile/words/web/WordsMade.svelte';

  interface Props {
    session: WordsSession;
    pupil: SeatView & { seat: number };
    onclose: () => void;
  }

  const { session, pupil, onclose }: Props = $props();

  const { player, name, seat } = $derived(pupil);
  const board = $derived(session.room.view?.boards[seat]);
  const { away, watchers } = $derived(session.presence);

  async function send(command: Command): Promise<void> {
    if (await accepted(session.send(command))) onclose();
  }
</script>

<Dialog title={isolated(name)} {onclose}>
  {#if board && isOpen(board)}<WordsMade words={board.made} listed={listedIn(session)} />{/if}
  <NameForm
    initial={name}
    label="Name"
    action="Rename"
    onsubmit={(name) => send({ type: 'rename', player, name })}
  />
  {#each away.includes(seat) ? watchers.filter((watcher) => watcher.name) : [] as watcher (watcher.id)}
    <Button onclick={() => send({ type: 'give-seat', player, watcher: watcher.id })}>
      <span>Give this seat to <Name name={watcher.name ?? ''} /></span>
    </Button>
  {/each}
  <Button onclick={() => send({ type: 'remove', player })}>Remove from the class</Button>
  <small class="soft">To keep someone from joining again, lock the room in the menu.</small>
</Dialog>
