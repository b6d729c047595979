<!-- What each player made, once the boards are open. -->
<script lang="ts">
  import Name from '@tumbletile/ui/Name.svelte';
  import PlayerToken from '@tumbletile/ui/PlayerToken.svelte';
  import { t } from '../../messages/index.ts';
  import { isOpen } from '../../rules/index.ts';
  import { namesOf, useWordsSession } from '../session.ts';
  import WordsMade from '../WordsMade.svelte';

  const session = useWordsSession();
  const names = $derived(namesOf(session));
</script>

<div class="stack everyone">
  {#each session.room.view?.boards ?? [] as board, seat (seat)}
    {#if isOpen(board)}
      <div>
        <h2><PlayerToken {seat} size="1.1em" /><Name name={names[seat] ?? ''} clip /></h2>
        <WordsMade
          words={board.made}
          language={session.room.options.language}
          label={t('words.race.words-by', { name: names[seat] ?? '' })}
        />
        {#if board.made.length === 0}<p class="soft">{t('words.race.no-words')}</p>{/if}
      </div>
    {/if}
  {/each}
</div>

<style>
  .everyone {
    gap: 0.9em;
  }

  h2 {
    display: flex;
    gap: 0.4em;
    align-items: center;
    margin-bottom: 0.35em;
    font-size: 1em;
  }
</style>
