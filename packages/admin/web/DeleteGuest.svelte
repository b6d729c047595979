<script lang="ts">
  import Question from '@tumbletile/ui/Question.svelte';
  import Sentence from '@tumbletile/ui/Sentence.svelte';
  import { t } from '../messages/index.ts';
  import type { Admin } from './admin.svelte.ts';

  interface Props {
    admin: Admin;
    guest: string;
    /** What the admin knows the guest by: a name, or something that it stored. */
    name: string;
    onclose: () => void;
  }

  const { admin, guest, name, onclose }: Props = $props();

  const remove = (): Promise<void> => admin.remove(`guests/${guest}`, t('admin.guest.deleted'));
</script>

<Question title={t('admin.guest.title')} answers={{ [t('admin.guest.delete')]: remove }} {onclose}>
  <Sentence parts={t.parts('admin.guest.outcome', { name })} />
</Question>
