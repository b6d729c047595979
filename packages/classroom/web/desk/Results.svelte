<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Trash from '@lucide/svelte/icons/trash-2';
  import Button from '@tumbletile/ui/Button.svelte';
  import { request } from '@tumbletile/ui/guest/api.ts';
  import Loading from '@tumbletile/ui/Loading.svelte';
  import Question from '@tumbletile/ui/Question.svelte';
  import { toast, toastError } from '@tumbletile/ui/toast.svelte.ts';
  import { useWordsSession } from '@tumbletile/words/web/session.ts';
  import type { ClassResults, Pupil, Separator } from '../../rules/index.ts';
  import { downloadCsv } from './download-csv.ts';
  import ResultsCard from './ResultsCard.svelte';

  interface Props {
    results: Promise<ClassResults> | null;
    onchoose: (pupil: Pupil) => void;
    onchanged: () => void;
  }

  const { results, onchoose, onchanged }: Props = $props();
  const session = useWordsSession();

  let asking = $state(false);

  const download = (separator: Separator): Promise<void> =>
    downloadCsv(session.code, separator).catch(toastError);

  async function erase(): Promise<void> {
    await request('DELETE', `/api/rooms/${session.code}/results`);
    toast('The results and the pupils’ names are deleted.');
    onchanged();
  }
</script>

{#await results}
  {#if session.room.phase === 'finished'}<Loading label="Adding up…" />{/if}
{:then results}
  {#if results && results.rounds.length > 0}
    <ResultsCard {results} {onchoose}>
      {#snippet actions()}
        <Button onclick={() => download('comma')}><Download size={20} />Download CSV</Button>
      {/snippet}
      <Button onclick={() => (asking = true)}><Trash size={20} />Delete results</Button>
      <p>
        <span class="soft">All in one column in Excel?</span>
        <Button onclick={() => download('semicolon')}>CSV with semicolons</Button>
      </p>
    </ResultsCard>
  {/if}
{:catch error}
  <p role="alert">{error.message} <Button onclick={onchanged}>Try again</Button></p>
{/await}

{#if asking}
  <Question
    title="Delete the class’s results?"
    answers={{ 'Delete for good': () => erase().catch(toastError) }}
    onclose={() => (asking = false)}
  >
    Every round’s words and scores go, and so do the pupils’ names. Your list is kept, and the class
    starts again from round 1.
  </Question>
{/if}

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-3);
    align-items: center;
  }
</style>
