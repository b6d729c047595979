<!-- A link to pass on, to copy by hand or to share. -->
<script lang="ts">
  import Button from '@tumbletile/ui/Button.svelte';
  import { share } from '@tumbletile/ui/device/share.ts';
  import Dialog from '@tumbletile/ui/Dialog.svelte';
  import { t } from '../messages/index.ts';

  interface Props {
    title: string;
    about: string;
    label: string;
    link: string;
    /** What is shared, with the link in it. */
    message: string;
    onclose: () => void;
  }

  const { title, about, label, link, message, onclose }: Props = $props();
</script>

<Dialog {title} {onclose}>
  <p>{about}</p>
  <input
    readonly
    dir="ltr"
    aria-label={label}
    value={link}
    onfocus={(event) => event.currentTarget.select()}
  />
  <Button kind="primary" onclick={() => share(message)}>{t('daily.share-link')}</Button>
</Dialog>
