<!-- The challenges that this guest made, with how each friend did. -->
<script lang="ts">
  import { publicLink } from '@tumbletile/ui/app/server.svelte.ts';
  import Button from '@tumbletile/ui/Button.svelte';
  import { share } from '@tumbletile/ui/device/share.ts';
  import Fetched from '@tumbletile/ui/Fetched.svelte';
  import { request } from '@tumbletile/ui/guest/api.ts';
  import Page from '@tumbletile/ui/Page.svelte';
  import { t } from '../../messages/index.ts';
  import type { SentChallenge } from '../../rules/index.ts';
  import { dateInWords, localDate } from '../dates.ts';
  import FriendsResults from './FriendsResults.svelte';
  import { markSeenUpTo } from './seen-results.ts';

  const lastResultOf = ({ results }: SentChallenge): number =>
    Math.max(0, ...results.map(({ at }) => at));
  const lastNewsOf = (sent: SentChallenge): number => Math.max(sent.sentAt, lastResultOf(sent));

  async function load(): Promise<SentChallenge[]> {
    const { challenges } = await request<{ challenges: SentChallenge[] }>('GET', '/api/challenges');
    markSeenUpTo(Math.max(0, ...challenges.map(lastResultOf)));
    return challenges.sort((one, other) => lastNewsOf(other) - lastNewsOf(one));
  }

  const shareAgain = ({ id, score }: SentChallenge): Promise<void> =>
    share(t('challenge.invitation', { score, link: publicLink(`challenge/${id}`) }));
</script>

<Page title={t('challenge.yours')}>
  <Fetched {load}>
    {#snippet children(challenges)}
      <h1>{t('challenge.yours')}</h1>
      {#each challenges as sent (sent.id)}
        <section class="card stack" aria-labelledby="challenge-{sent.id}">
          <div>
            <h2 id="challenge-{sent.id}">
              {t('challenge.set', { score: sent.score, total: sent.total })}
            </h2>
            <small class="soft" translate="no"
              >{dateInWords(localDate(new Date(sent.sentAt)), 'dated')}</small
            >
          </div>
          {#if sent.results.length > 0}<FriendsResults results={sent.results} toBeat={sent.score} />
          {:else}<p class="soft">{t('daily.standings.none')}</p>{/if}
          <Button kind="quiet" onclick={() => shareAgain(sent)}>{t('daily.share-link')}</Button>
        </section>
      {:else}
        <p class="soft">{t('challenge.none')}</p>
      {/each}
    {/snippet}
    {#snippet missing(reason)}<p>{reason}</p>{/snippet}
  </Fetched>
</Page>
