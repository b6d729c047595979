<!-- One pupil's words and the spellings that she tried, and her card. -->
<script lang="ts">
  import Printer from '@lucide/svelte/icons/printer';
  import { router } from '@tumbletile/ui/app/router.svelte.ts';
  import Button from '@tumbletile/ui/Button.svelte';
  import Disclosure from '@tumbletile/ui/Disclosure.svelte';
  import ErrorScreen from '@tumbletile/ui/ErrorScreen.svelte';
  import Fetched from '@tumbletile/ui/Fetched.svelte';
  import NameForm from '@tumbletile/ui/guest/NameForm.svelte';
  import Name from '@tumbletile/ui/Name.svelte';
  import { toast, toastError } from '@tumbletile/ui/toast.svelte.ts';
  import { t } from '../../messages/index.ts';
  import { wordsThatAre, type Progress, type WordProgress } from '../../rules/homework/index.ts';
  import AskingButton from './AskingButton.svelte';
  import Heading from './Heading.svelte';
  import MakeListButton from './MakeListButton.svelte';
  import type { OpenClass } from './open-class.svelte.ts';
  import WordsInState from './WordsInState.svelte';

  const { open, id }: { open: OpenClass; id: string } = $props();

  const pupil = $derived(open.pupils.find((one) => one.id === id));

  async function load(): Promise<[string, WordProgress][]> {
    const { pupils } = await open.call<Progress>(
      'GET',
      `/progress?pupil=${encodeURIComponent(id)}`,
    );
    return Object.entries(pupils[0]?.words ?? {});
  }

  async function replaceCard(): Promise<void> {
    await open.replaceCards(pupil ? [pupil] : []);
    router.go(`${open.page}/cards?pupil=${id}`);
  }

  async function erase(): Promise<void> {
    await open.call('DELETE', `/pupils/${id}`);
    toast(t('term.record.deleted'));
    router.go(open.page, { replace: true });
  }
</script>

<Fetched {load}>
  {#snippet children(entries)}
    <Heading>
      <h1><Name name={pupil?.name ?? ''} /></h1>
      <p class="soft"><bdi translate="no">{open.details.title}</bdi></p>
      {#snippet buttons()}
        <MakeListButton {open} words={wordsThatAre('missed', entries)} pupil={id} />
        <Button onclick={() => print()}><Printer size={20} />{t('term.print')}</Button>
      {/snippet}
    </Heading>
    {#if entries.length === 0}<p class="card">{t('term.record.empty')}</p>{/if}
    {#each ['missed', 'known', 'unseen'] as const as state (state)}
      <WordsInState {state} words={entries.filter(([, progress]) => progress.state === state)} />
    {/each}
    <div class="no-print">
      <Disclosure label={t('term.record.manage')}>
        <div class="stack manage">
          <NameForm
            initial={pupil?.name ?? ''}
            label={t('class.name')}
            action={t('class.rename')}
            onsubmit={(name) => open.change('PATCH', `/pupils/${id}`, { name }).catch(toastError)}
          />
          <Button href="{open.page}/cards?pupil={id}">{t('term.record.print-card')}</Button>
          <AskingButton
            label={t('term.record.replace-card')}
            warning={t('term.cards.replace-detail')}
            act={replaceCard}
          />
          <AskingButton
            label={t('term.record.delete')}
            warning={t('term.record.delete-detail')}
            answer={t('class.delete-for-good')}
            act={erase}
          />
        </div>
      </Disclosure>
    </div>
  {/snippet}
  {#snippet missing(reason)}<ErrorScreen title={t('term.pupil')}>{reason}</ErrorScreen>{/snippet}
</Fetched>

<style>
  .manage {
    max-width: 26rem;
  }
</style>
