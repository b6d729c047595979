<script lang="ts">
  import Fetched from '@tumbletile/ui/Fetched.svelte';
  import { request } from '@tumbletile/ui/guest/api.ts';
  import { myName } from '@tumbletile/ui/guest/name.ts';
  import NameForm from '@tumbletile/ui/guest/NameForm.svelte';
  import Sentence from '@tumbletile/ui/Sentence.svelte';

  import Page from '@tumbletile/ui/Page.svelte';
  import ErrorScreen from '@tumbletile/ui/ErrorScreen.svelte';
  import { t } from '../../messages/index.ts';

  import type { Challenge } from '../../rules/index.ts';
  import { describeOptions } from '@tumbletile/words/web/house-rules.ts';
  import { explainOffline, openRoom } from '../daily-requests.ts';
  import TitleCard from '../TitleCard.svelte';
  import FriendsResults from './FriendsResults.svelte';

  const { id }: { id: string } = $props();

  const path = $derived(`/api/challenges/${encodeURIComponent(id)}`);
</script>

<Page title={t('challenge.title')}>
  <Fetched
    failure={t('challenge.not-arrived')}
    load={() => request<Challenge>('GET', path).catch(explainOffline)}
  >
    {#snippet children({ from, score, helped, practice, total, options, results })}
      <div class="stack">
        {#if results}<section class="card stack" aria-labelledby="friends-title">
            <h2 id="friends-title">{t('challenge.friends')}</h2>
            <FriendsResults {results} toBeat={score} />
          </section>{/if}
        <TitleCard word={t('challenge.tiles')}>
          <h1><Sentence parts={t.parts('challenge.heading', { name: from })} /></h1>
          <p class="score">
            <Sentence
              parts={t.parts(helped ? 'challenge.score.helped' : 'challenge.score', {
                score,
                total,
              })}
            />
          </p>
          {#if practice}<p class="soft">{t('challenge.was-practice')}</p>{/if}
          <p>
            {t('challenge.about')}
          </p>
          <p class="soft">{describeOptions(options).join(' · ') || t('challenge.classic')}</p>
          <NameForm
            initial={myName()}
            action={t('challenge.take')}
            onsubmit={(name) => openRoom(path, name)}
          />
          <small class="soft">{t('challenge.reported')}</small>
        </TitleCard>
      </div>
    {/snippet}
    {#snippet missing()}<ErrorScreen title={t('challenge.missing')}
        >{t('daily.check-link')}</ErrorScreen
      >{/snippet}
  </Fetched>
</Page>

<style>
  div {
    width: min(100%, 28rem);
    margin: 2dvh auto 0;
  }

  .score {
    font-weight: 700;
  }

  .score :global(strong) {
    display: block;
    color: var(--accent);
    font: 600 3.5rem / 1 var(--font-display);
  }

  @media (max-height: 30rem) {
    .score :global(strong) {
      display: inline;
      font-size: var(--text-xl);
    }
  }
</style>
