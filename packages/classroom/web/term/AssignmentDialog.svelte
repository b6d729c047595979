<script lang="ts">
  import { isolated } from '@tumbletile/messages';
  import Button from '@tumbletile/ui/Button.svelte';
  import Dialog from '@tumbletile/ui/Dialog.svelte';
  import Field from '@tumbletile/ui/Field.svelte';
  import { listNames } from '@tumbletile/ui/room/seating.ts';
  import { toastError } from '@tumbletile/ui/toast.svelte.ts';
  import WordChips from '@tumbletile/words/web/WordChips.svelte';
  import { untrack } from 'svelte';
  import { t } from '../../messages/index.ts';
  import type { Assignment } from '../../rules/homework/index.ts';
  import { dateAt, endOfDate } from '../dates.ts';
  import AskingButton from './AskingButton.svelte';
  import type { OpenClass } from './open-class.svelte.ts';

  interface Props {
    open: OpenClass;
    assignment: Assignment;
    onclose: () => void;
  }

  const { open, assignment, onclose }: Props = $props();

  let until = $state(untrack(() => (assignment.until ? dateAt(assignment.until) : '')));

  const change = (method: string, body?: unknown): Promise<void> =>
    open.change(method, `/assignments/${assignment.id}`, body).then(onclose);
</script>

<Dialog title={isolated(assignment.title)} {onclose}>
  <WordChips label={t('term.words')} words={assignment.list} />
  {#if assignment.pupils}
    <p translate="no">{listNames(open.namesOf(assignment.pupils))}</p>
  {/if}
  <Field type="date" label={t('term.form.until')} bind:value={until} />
  <Button
    kind="primary"
    onclick={() => change('PATCH', { until: endOfDate(until) }).catch(toastError)}
  >
    {t('class.save')}
  </Button>
  <AskingButton
    label={t('term.delete-homework')}
    warning={t('term.delete-homework-detail')}
    answer={t('class.delete-for-good')}
    act={() => change('DELETE')}
  />
</Dialog>
