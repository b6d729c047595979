<script lang="ts">
  import Button from '@tumbletile/ui/Button.svelte';
  import Dialog from '@tumbletile/ui/Dialog.svelte';
  import type { ManagedGuest } from '@tumbletile/ui/guest/managed.ts';
  import { t } from '../../messages/index.ts';
  import NameButtons from './NameButtons.svelte';

  interface Props {
    pupils: readonly ManagedGuest[];
    onchoose: (pupil: ManagedGuest | null) => void;
  }

  const { pupils, onchoose }: Props = $props();
</script>

<Dialog title={t('homework.who')} onclose={() => onchoose(null)}>
  <NameButtons {pupils} {onchoose} />
  <Button kind="quiet" onclick={() => onchoose(null)}>{t('homework.someone-else')}</Button>
</Dialog>
