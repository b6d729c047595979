<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Trash from '@lucide/svelte/icons/trash-2';
  import Button from '@tumbletile/ui/Button.svelte';
  import { request } from '@tumbletile/ui/guest/api.ts';
  import Loading from '@tumbletile/ui/Loading.svelte';
  import Question from '@tumbletile/ui/Question.svelte';
  import { toast, toastError } from '@tumbletile/ui/toast.svelte.ts';
  import { useWordsSession } from '@tumbletile/words/web/session.ts';
  import { t } from '../../messages/index.ts';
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
    toast(t('class.results.deleted'));
    onchanged();
  }
</script>

{#await results}
  {#if session.room.phase === 'finished'}<Loading label={t('class.results.loading')} />{/if}
{:then results}
  {#if results && results.rounds.length > 0}
    <ResultsCard {results} {onchoose}>
      {#snippet actions()}
        <Button onclick={() => download('comma')}><Download size={20} />{t('class.csv')}</Button>
      {/snippet}
      <Button onclick={() => (asking = true)}><Trash size={20} />{t('class.results.delete')}</Button
      >
      <p>
        <span class="soft">{t('class.csv-advice')}</span>
        <Button onclick={() => download('semicolon')}>{t('class.csv-semicolons')}</Button>
      </p>
    </ResultsCard>
  {/if}
{:catch error}
  <p role="alert">{error.message} <Button onclick={onchanged}>{t('class.retry')}</Button></p>
{/await}

{#if asking}
  <Question
    title={t('class.results.ask')}
    answers={{ [t('class.delete-for-good')]: () => erase().catch(toastError) }}
    onclose={() => (asking = false)}
  >
    {t('class.results.warning')}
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
