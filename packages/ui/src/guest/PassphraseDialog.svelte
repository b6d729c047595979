<script lang="ts">
  import Dialog from '../Dialog.svelte';
  import { t } from '../messages/index.ts';
  import SecretForm from '../SecretForm.svelte';

  const { give, onclose }: { give: (phrase: string) => Promise<void>; onclose: () => void } =
    $props();
</script>

<Dialog title={t('ui.passphrase.title')} {onclose}>
  <p>{t('ui.passphrase.why')}</p>
  <SecretForm label={t('ui.passphrase.label')} action={t('ui.passphrase.go')} onsubmit={give} />
</Dialog>
