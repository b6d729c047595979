<script lang="ts">
  import Search from '@lucide/svelte/icons/search';
  import { reworded } from '@tumbletile/messages';
  import Button from '@tumbletile/ui/Button.svelte';
  import Choice from '@tumbletile/ui/Choice.svelte';
  import Field from '@tumbletile/ui/Field.svelte';
  import { t } from '../messages/index.ts';
  import type { Kind } from '../rules/index.ts';
  import type { Admin } from './admin.svelte.ts';
  import ItemList from './ItemList.svelte';
  import { Latest } from './latest.svelte.ts';
  import RoomList from './RoomList.svelte';

  const { admin }: { admin: Admin } = $props();

  const offered = new Latest(() => admin.request<{ kinds: Kind[] }>('GET', 'items'));
  const options = $derived([
    { value: null, label: t('admin.find.rooms') },
    ...(offered.value?.kinds ?? []).map((value) => ({
      value,
      label: reworded(value.title).message,
    })),
  ]);

  /** `null` for rooms. */
  let kind: Kind | null = $state.raw(null);
  let typed = $state('');
  /** A new object for each search, so that searching for the same again asks again. */
  let asked = $state.raw({ search: '' });
  const query = $derived(`search=${encodeURIComponent(asked.search)}`);

  function choose(chosen: Kind | null): void {
    kind = chosen;
    typed = '';
    asked = { search: '' };
  }

  function search(event: SubmitEvent): void {
    event.preventDefault();
    asked = { search: typed };
  }
</script>

<Choice label={t('admin.find.title')} hideLabel {options} value={kind} onchange={choose} />
<form role="search" onsubmit={search}>
  <Field
    label={kind ? reworded(kind.searchBy).message : t('admin.find.rooms-by')}
    bind:value={typed}
    maxlength={200}
    dir="auto"
    enterkeyhint="search"
    spellcheck="false"
  >
    <Button type="submit" icon aria-label={t('admin.find.search')}><Search /></Button>
  </Field>
</form>
{#key asked}
  {#if kind}
    <ItemList {admin} {kind} {query} />
  {:else}
    <RoomList {admin} {query} round={admin.changes} />
  {/if}
{/key}
