<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { ClassResults } from '@tumbletile/words';
  import type { WordsSession } from '../../games/words/session.ts';
  import { request } from '../../guest/api.ts';
  import Button from '../../ui/Button.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import Loading from '../../ui/Loading.svelte';
  import { toast, toastError } from '../../ui/toast.svelte.ts';
  import { downloadResults } from './download.ts';
  import Report from './Report.svelte';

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
    <Report {results} seats={session.room.seats}>
      {#snippet actions()}<Button onclick={() => downloadResults(session.code).catch(toastError)}
          ><Download size={20} />Download CSV</Button
        >{/snippet}
      <Button onclick={() => (asking = true)}><Trash size={20} />Delete results</Button>
    </Report>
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
