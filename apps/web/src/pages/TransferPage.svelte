<script lang="ts">
  import type { ApiError } from '@tumbletile/client';
  import { cleanName, isRefusal, type Guest } from '@tumbletile/protocol';
  import { router } from '@tumbletile/ui/app/router.svelte.ts';
  import Button from '@tumbletile/ui/Button.svelte';
  import ErrorScreen from '@tumbletile/ui/ErrorScreen.svelte';
  import { requestAnonymously } from '@tumbletile/ui/guest/api.ts';
  import { knownGuest } from '@tumbletile/ui/guest/identity.ts';
  import { myName } from '@tumbletile/ui/guest/name.ts';
  import { switchGuest } from '@tumbletile/ui/guest/other-guests.ts';
  import Page from '@tumbletile/ui/Page.svelte';
  import Sentence from '@tumbletile/ui/Sentence.svelte';
  import { toast } from '@tumbletile/ui/toast.svelte.ts';
  import { decode } from '../app/pattern.ts';
  import GamePanel from '../games/GamePanel.svelte';
  import { GAMES } from '../games/registry.ts';
  import { t } from '../messages/index.ts';

  let fragment = $state(location.hash.slice(1));
  const [key, name = ''] = $derived(fragment.split('&'));
  const carried = $derived(cleanName(decode(name)));
  let problem: string | null = $state(null);

  async function claim(): Promise<void> {
    try {
      const guest = await requestAnonymously<Guest>('POST', '/api/transfers/claim', { key });
      switchGuest({ guest, name: isRefusal(carried) ? myName() : carried });
      router.go('', { replace: true });
      toast(t('web.carry.done'));
    } catch (error) {
      const { code, message } = error as ApiError;
      // The link is still good if the server never took it.
      if (code === 'unavailable' || code === 'rate-limited') toast(message);
      else problem = message;
    }
  }

  function readKey(): void {
    fragment = location.hash.slice(1);
    problem = null;
  }
</script>

<svelte:window onhashchange={readKey} />

<Page title={t('web.carry.tab')}>
  {#if problem || !key}
    <ErrorScreen title={t('web.carry.failed')}>{problem ?? t('web.carry.cut-short')}</ErrorScreen>
  {:else}
    <GamePanel game={GAMES[0]?.id ?? ''} title={t('web.carry.title')}>
      <p class="soft">
        {#if !isRefusal(carried)}<b
            ><Sentence parts={t.parts('web.carry.whose', { name: carried })} /></b
          >{/if}
        {t('web.carry.explained')}
        {#if knownGuest()}<Sentence
            parts={t.parts('web.recover.other-guest', { name: myName() })}
          />{/if}
      </p>
      <Button kind="primary" large onclick={claim}>{t('web.carry.bring')}</Button>
      <Button kind="quiet" href="./">{t('web.carry.not-now')}</Button>
    </GamePanel>
  {/if}
</Page>
