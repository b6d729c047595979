<script lang="ts">
  import Button from '@tumbletile/ui/Button.svelte';
  import ErrorScreen from '@tumbletile/ui/ErrorScreen.svelte';
  import Fetched from '@tumbletile/ui/Fetched.svelte';
  import Page from '@tumbletile/ui/Page.svelte';
  import { t } from '../../messages/index.ts';
  import { explainOffline } from '../daily-requests.ts';
  import { arriveAt } from './group-requests.ts';
  import GroupTable from './GroupTable.svelte';
  import JoinGroup from './JoinGroup.svelte';

  const { id, date }: { id: string; date?: string } = $props();

  /** A new object each time, so that the same address is asked about again. */
  let address = $state.raw({ invite: location.hash.slice(1) });
  const lookAgain = (): void => void (address = { invite: location.hash.slice(1) });
</script>

<svelte:window onhashchange={lookAgain} />

{#snippet refused(reason: string)}
  <ErrorScreen title={t('group.closed')}>
    {reason}
    {#snippet more()}<Button kind="primary" href="daily">{t('daily.today')}</Button>{/snippet}
  </ErrorScreen>
{/snippet}

<Page title={t('group.page')} wide>
  <Fetched
    failure={t('group.not-arrived')}
    load={() => arriveAt(id, date, address.invite).catch(explainOffline)}
    missing={refused}
  >
    {#snippet children(arrival)}
      {#if 'group' in arrival}
        <GroupTable first={arrival.group} onlost={lookAgain} />
      {:else if 'invitation' in arrival}
        <JoinGroup {id} {...arrival} onjoin={lookAgain} />
      {:else}
        {@render refused(arrival.refusal)}
      {/if}
    {/snippet}
  </Fetched>
</Page>
