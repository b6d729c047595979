<!-- A teacher's classes, and the form that makes one. -->
<script lang="ts">
  import Users from '@lucide/svelte/icons/users';
  import { router } from '@tumbletile/ui/app/router.svelte.ts';
  import Button from '@tumbletile/ui/Button.svelte';
  import Field from '@tumbletile/ui/Field.svelte';
  import { request } from '@tumbletile/ui/guest/api.ts';
  import { knownGuest } from '@tumbletile/ui/guest/identity.ts';
  import { toast, toastError } from '@tumbletile/ui/toast.svelte.ts';
  import { t } from '../../messages/index.ts';
  import { readNames, type Card, type OwnClasses } from '../../rules/homework/index.ts';
  import { LONGEST_TITLE } from '../../rules/index.ts';
  import { keepKeys } from './card-keys.ts';
  import NamesField from './NamesField.svelte';
  import { titleOf } from './open-class.svelte.ts';

  const own = knownGuest() && request<OwnClasses>('GET', '/api/classes');
  let title = $state('');
  let text = $state('');

  async function create(): Promise<void> {
    const pupils = readNames(text);
    if (pupils.length === 0) return toast(t('term.names.advice'));
    const made = await request<{ id: string; pupils: Card[] }>('POST', '/api/classes', {
      title,
      pupils,
    });
    keepKeys(made.id, made.pupils);
    router.go(`classes/${made.id}/cards`);
  }
</script>

<div class="stack classes">
  <hgroup>
    <h1>{t('term.classes')}</h1>
    <p class="soft">{t('term.intro')}</p>
  </hgroup>
  {#await own then found}
    {#each found?.classes ?? [] as one (one.id)}
      <Button large href="classes/{one.id}">
        <Users size={24} /><bdi translate="no">{titleOf(one)}</bdi>
      </Button>
    {/each}
  {:catch error}
    <p role="alert">{error.message}</p>
  {/await}
  <section class="card stack">
    <h2>{t('term.new')}</h2>
    <Field label={t('term.title')} maxlength={LONGEST_TITLE} dir="auto" bind:value={title} />
    <NamesField rows={8} bind:text />
    <Button kind="primary" large onclick={() => create().catch(toastError)}>
      {t('term.create')}
    </Button>
    <small class="soft">{t('term.stored')}</small>
  </section>
</div>

<style>
  .classes {
    gap: var(--space-4);
    width: min(100%, 38rem);
    margin-inline: auto;
  }
</style>
