<script lang="ts">
  import Button from '@tumbletile/ui/Button.svelte';
  import Dialog from '@tumbletile/ui/Dialog.svelte';
  import { accepted } from '@tumbletile/ui/toast.svelte.ts';
  import { useWordsSession } from '@tumbletile/words/web/session.ts';
  import { untrack } from 'svelte';
  import { t } from '../../messages/index.ts';
  import { lessonOf, optionsOf } from '../list/lesson.ts';
  import LessonForm from '../list/LessonForm.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const session = useWordsSession();

  let lesson = $state.raw(untrack(() => lessonOf(session.room.options)));

  async function save(): Promise<void> {
    const options = optionsOf(lesson, session.room.options);
    if (await accepted(session.send({ type: 'configure', game: 'words', options }))) onclose();
  }
</script>

<Dialog title={t('class.from-next')} {onclose}>
  <LessonForm {lesson} onchange={(change) => (lesson = { ...lesson, ...change })} />
  <Button kind="primary" onclick={save}>{t('class.save')}</Button>
</Dialog>
