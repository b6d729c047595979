<script lang="ts">
  import Button from '@tumbletile/ui/Button.svelte';
  import { myName } from '@tumbletile/ui/guest/name.ts';
  import NameForm from '@tumbletile/ui/guest/NameForm.svelte';
  import Page from '@tumbletile/ui/Page.svelte';
  import type { Invitation } from '@tumbletile/ui/room/invitation.ts';
  import type { Snippet } from 'svelte';
  import GamePanel from '../games/GamePanel.svelte';
  import { SUPERVISED, titleOf } from '../games/registry.ts';
  import { t } from '../messages/index.ts';

  interface Props {
    invitation: Invitation;
    someoneAway: boolean;
    onsit: (name: string) => Promise<void>;
    onwatch: (name: string) => Promise<void>;
    onreclaim: (name: string) => Promise<void>;
    /** A banner. */
    children: Snippet;
  }

  let { invitation, someoneAway, onsit, onwatch, onreclaim, children }: Props = $props();

  const { game, names, obstacle, supervised } = $derived(invitation);
  const wording = $derived(supervised ? SUPERVISED?.wording : undefined);
</script>

<Page title={titleOf(game)} wide>
  {@render children()}
  <GamePanel {game} title={wording?.joinTitle ?? titleOf(game)}>
    <p class="soft">
      {#if wording}{wording.nameAdvice}
      {:else if names.length === 0}{t('web.join.first')}
      {:else}{t('web.join.seated', { names, count: names.length })}{/if}
    </p>
    {#if obstacle}<p><b>{obstacle}</b> {t('web.join.can-watch')}</p>{/if}
    <NameForm
      initial={myName()}
      action={t(obstacle ? 'web.join.watch' : 'web.join.join')}
      onsubmit={obstacle ? onwatch : onsit}
    >
      {#snippet children(withName)}
        {#if supervised || obstacle || someoneAway}
          <Button kind="quiet" onclick={() => withName(onreclaim)}>{t('web.join.had-seat')}</Button>
        {/if}
        {#if obstacle && !supervised}
          <Button kind="quiet" href="./">{t('web.join.own-game')}</Button>
        {:else if !supervised}
          <Button kind="quiet" onclick={() => withName(onwatch)}>{t('web.join.just-watch')}</Button>
        {/if}
      {/snippet}
    </NameForm>
  </GamePanel>
</Page>
