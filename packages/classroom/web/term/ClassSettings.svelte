<!-- What a teacher does to a class now and then. -->
<script lang="ts">
  import { router } from '@tumbletile/ui/app/router.svelte.ts';
  import { publicLink } from '@tumbletile/ui/app/server.svelte.ts';
  import Button from '@tumbletile/ui/Button.svelte';
  import { copy } from '@tumbletile/ui/device/share.ts';
  import Disclosure from '@tumbletile/ui/Disclosure.svelte';
  import Field from '@tumbletile/ui/Field.svelte';
  import { toast, toastError } from '@tumbletile/ui/toast.svelte.ts';
  import { untrack } from 'svelte';
  import { t } from '../../messages/index.ts';
  import { readNames, type Card } from '../../rules/homework/index.ts';
  import { LONGEST_TITLE } from '../../rules/index.ts';
  import AskingButton from './AskingButton.svelte';
  import { forgetKeys, keepKeys } from './card-keys.ts';
  import NamesField from './NamesField.svelte';
  import type { OpenClass } from './open-class.svelte.ts';

  const { open }: { open: OpenClass } = $props();
  const { id, owner, colleagues } = $derived(open.details);

  let text = $state('');
  let title = $state(untrack(() => open.details.title));
  let link = $state('');

  async function add(): Promise<void> {
    const names = readNames(text);
    if (names.length === 0) return toast(t('term.names.advice'));
    const { pupils } = await open.call<{ pupils: Card[] }>('POST', '/pupils', { pupils: names });
    keepKeys(id, pupils);
    router.go(`${open.page}/cards?${pupils.map((pupil) => `pupil=${pupil.id}`).join('&')}`);
  }

  async function invite(): Promise<void> {
    const { invite } = await open.call<{ invite: string }>('POST', '/invite');
    link = publicLink(`${open.page}#${invite}`);
  }

  async function leave(path: string): Promise<void> {
    await open.call('DELETE', path);
    forgetKeys(id);
    router.go('classes', { replace: true });
  }
</script>

<div class="no-print">
  <Disclosure label={t('term.settings.title')}>
    <div class="columns">
      <section class="card stack">
        <NamesField rows={3} bind:text />
        <Button onclick={() => add().catch(toastError)}>{t('term.settings.add')}</Button>
      </section>
      <section class="card stack">
        {#if owner}
          <p>{t('term.settings.colleagues', { count: colleagues })}</p>
          {#if link}
            <Field label={t('term.settings.link')} value={link} readonly dir="ltr" translate="no">
              <Button onclick={() => copy(link)}>{t('term.settings.copy')}</Button>
            </Field>
            <small class="soft">{t('term.settings.link-detail')}</small>
          {/if}
          <Button onclick={() => invite().catch(toastError)}>{t('term.settings.invite')}</Button>
          {#if colleagues > 0}
            <AskingButton
              label={t('term.settings.revoke')}
              warning={t('term.settings.revoke-detail')}
              act={() => ((link = ''), open.change('DELETE', '/colleagues'))}
            />
          {/if}
        {:else}
          <AskingButton
            label={t('term.settings.leave')}
            warning={t('term.settings.leave-detail')}
            act={() => leave('/colleagues')}
          />
        {/if}
      </section>
      <section class="card stack">
        <Field label={t('term.title')} maxlength={LONGEST_TITLE} dir="auto" bind:value={title} />
        <Button onclick={() => open.change('PATCH', '', { title }).catch(toastError)}>
          {t('class.rename')}
        </Button>
        {#if owner}
          <AskingButton
            label={t('term.settings.delete')}
            warning={t('term.settings.delete-detail')}
            answer={t('class.delete-for-good')}
            act={() => leave('')}
          />
        {/if}
      </section>
    </div>
  </Disclosure>
</div>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr));
    gap: var(--space-4);
  }
</style>
