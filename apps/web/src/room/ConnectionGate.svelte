<script lang="ts">
  import { readCode } from '@tumbletile/protocol';
  import Page from '@tumbletile/ui/Page.svelte';
  import ErrorScreen from '@tumbletile/ui/ErrorScreen.svelte';
  import { onMount, type Snippet } from 'svelte';
  import CodeField from '../home/CodeField.svelte';
  import { RoomConnector } from './room-connector.svelte.ts';
  import { t } from '../messages/index.ts';
  import Sentence from '@tumbletile/ui/Sentence.svelte';

  interface Props {
    /** As it stands in the address. */
    typed: string;
    screen?: boolean;
    children: Snippet<[RoomConnector]>;
  }

  let { typed, screen = false, children }: Props = $props();

  const code = $derived(readCode(typed));
  const connector = $derived(code ? new RoomConnector(code, screen) : null);

  onMount(() => connector?.begin());
</script>

{#if !connector || connector.missing}
  <Page title={t('web.room.missing.tab')}>
    <ErrorScreen title={t('web.room.missing.title')}>
      {#if code}<Sentence parts={t.parts('web.room.missing.code', { code })}
          >{#snippet key(text: string)}<b translate="no">{text}</b>{/snippet}</Sentence
        >
      {:else}{t('web.room.missing.no-code')}{/if}
      {#snippet more()}<CodeField />{/snippet}
    </ErrorScreen>
  </Page>
{:else if connector.forbidden}
  <Page title={t('web.room.forbidden.tab')}>
    <ErrorScreen title={t('web.room.forbidden.title')}>{connector.forbidden}</ErrorScreen>
  </Page>
{:else if connector.obstacle}
  <Page title={t('web.room.connecting.tab')}>
    <ErrorScreen title={t('web.room.connecting.title')}>
      {connector.obstacle}
      {t('web.room.connecting.retrying')}
    </ErrorScreen>
  </Page>
{:else}
  {@render children(connector)}
{/if}
