<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Trash from '@lucide/svelte/icons/trash-2';
  import Button from '@tumbletile/ui/Button.svelte';
  import Confirm from '@tumbletile/ui/Confirm.svelte';
  import { request } from '@tumbletile/ui/guest/api.ts';
  import Loading from '@tumbletile/ui/Loading.svelte';
  import { toast, toastError } from '@tumbletile/ui/toast.svelte.ts';
  import type { WordsSession } from '@tumbletile/words/web/session.ts';
  import type { ClassResults } from '../../rules/index.ts';
  import { downloadResults } from './download-csv.ts';
  import ResultsCard from './ResultsCard.svelte';

  const { session, onerased }: { session: WordsSession; onerased: () => void } = $props();

  const path = $derived(`/api/rooms/${session.code}/results`);
  const match = $derived(session.room.match);
  let attempt = $state(0);
  let asking = $state(false);

  const loading = $derived.by(() => {
    void [match, attempt];
    return request<ClassResults>('GET', path);
  });

  async function erase(): Promise<void> {
    await request('DELETE', path);
    toast('The results and the pupils’ names are deleted.');
    onerased();
  }
</script>

{#await loading}
  <Loading label="Adding up…" />
{:then results}
  {#if results.rounds.length > 0}
    <ResultsCard {results} seats={session.room.seats}>
      {#snippet actions()}<Button onclick={() => downloadResults(session.code).catch(toastError)}
          ><Download size={20} />Download CSV</Button
        >{/snippet}
      <Button onclick={() => (asking = true)}><Trash size={20} />Delete results</Button>
    </ResultsCard>
  {/if}
{:catch error}
  <p role="alert">{error.message} <Button onclick={() => attempt++}>Try again</Button></p>
{/await}

{#if asking}
  <Confirm
    title="Delete the class’s results?"
    action="Delete for good"
    onconfirm={() => erase().catch(toastError)}
    onclose={() => (asking = false)}
  >
    Every round’s words and scores go, and so do the pupils’ names. Your list is kept.
  </Confirm>
{/if}
