<script lang="ts">
  import Users from '@lucide/svelte/icons/users';
  import { isRefusal } from '@tumbletile/protocol';
  import { router } from '@tumbletile/ui/app/router.svelte.ts';
  import Button from '@tumbletile/ui/Button.svelte';
  import Dialog from '@tumbletile/ui/Dialog.svelte';
  import Field from '@tumbletile/ui/Field.svelte';
  import { request } from '@tumbletile/ui/guest/api.ts';
  import { myName, rememberName } from '@tumbletile/ui/guest/name.ts';
  import NameForm from '@tumbletile/ui/guest/NameForm.svelte';
  import type { WordLanguage } from '@tumbletile/words/rules';
  import { t } from '../../messages/index.ts';
  import { cleanTitle, GROUP_SIZE, type GroupLink } from '../../rules/index.ts';
  import { keepInvite } from './group-requests.ts';

  const { language }: { language: WordLanguage } = $props();

  let open = $state(false);
  let typed = $state('');
  let problem: string | null = $state(null);
  let failure: string | null = $state(null);

  let nameForm: HTMLElement | undefined = $state();

  function goToName(event: KeyboardEvent): void {
    // The same press would otherwise go on to submit the name.
    event.preventDefault();
    nameForm?.querySelector('input')?.focus();
  }

  async function create(name: string): Promise<void> {
    const title = cleanTitle(typed);
    if (isRefusal(title)) return void (problem = title.message);
    try {
      const { id, invite } = await request<GroupLink>('POST', '/api/groups', {
        title,
        name,
        language,
      });
      rememberName(name);
      keepInvite(id, invite);
      router.go(`group/${id}`);
    } catch (error) {
      failure = (error as Error).message;
    }
  }
</script>

<Button wide onclick={() => (open = true)}><Users size={20} />{t('group.start')}</Button>

{#if open}
  <Dialog title={t('group.start')} onclose={() => (open = false)}>
    <p>{t('group.start.about', { most: GROUP_SIZE, language })}</p>
    <Field
      label={t('group.title')}
      placeholder={t('group.title.example')}
      dir="auto"
      autofocus
      bind:value={typed}
      {problem}
      enterkeyhint="next"
      oninput={() => (problem = null)}
      onkeydown={(event) => event.key === 'Enter' && goToName(event)}
    />
    <div bind:this={nameForm}>
      <NameForm initial={myName()} action={t('group.create')} onsubmit={create} />
    </div>
    {#if failure}<p role="alert">{failure}</p>{/if}
  </Dialog>
{/if}

<style>
  [role='alert'] {
    color: var(--accent);
    font-weight: 700;
  }
</style>
