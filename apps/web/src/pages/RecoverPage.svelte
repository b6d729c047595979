<script lang="ts">
  import { readKey, RECOVERY_KEY_GROUPS, type Guest } from '@tumbletile/protocol';
  import { router } from '@tumbletile/ui/app/router.svelte.ts';
  import Button from '@tumbletile/ui/Button.svelte';
  import Field from '@tumbletile/ui/Field.svelte';
  import { requestAnonymously } from '@tumbletile/ui/guest/api.ts';
  import { managedGuests } from '@tumbletile/ui/guest/managed.ts';
  import { myName } from '@tumbletile/ui/guest/name.ts';
  import { markVisitor, switchGuest } from '@tumbletile/ui/guest/other-guests.ts';
  import { ownGuest } from '@tumbletile/ui/guest/own-guest.ts';
  import Page from '@tumbletile/ui/Page.svelte';
  import Question from '@tumbletile/ui/Question.svelte';
  import { isolated } from '@tumbletile/ui/room/seating.ts';
  import Sentence from '@tumbletile/ui/Sentence.svelte';
  import { toast } from '@tumbletile/ui/toast.svelte.ts';
  import { onMount } from 'svelte';
  import { decode } from '../app/pattern.ts';
  import GamePanel from '../games/GamePanel.svelte';
  import { GAMES } from '../games/registry.ts';
  import { takeTypedKey } from '../home/destination.ts';
  import { t } from '../messages/index.ts';

  interface Owner {
    id: string;
    name: string | null;
  }

  let typed = $state('');
  let problem: string | null = $state(null);
  let busy = $state(false);
  let asking: { key: string; owner: Owner } | null = $state.raw(null);

  async function attempt(step: () => Promise<void>): Promise<void> {
    if (busy) return;
    busy = true;
    await step().catch((error: Error) => (problem = error.message));
    busy = false;
  }

  /** Someone may have played here as a managed guest alone. */
  function isAnothers({ id }: Pick<Owner, 'id'>): boolean {
    const present = ownGuest() ?? managedGuests()[0];
    return present !== undefined && present.id !== id;
  }

  async function lookUp(): Promise<void> {
    const key = readKey(typed, RECOVERY_KEY_GROUPS);
    if (!key) return void (problem = t('web.recover.not-a-key'));
    const owner = await requestAnonymously<Owner>('POST', '/api/recoveries/owner', { key });
    if (isAnothers(owner)) asking = { key, owner };
    else await restore(key, owner);
  }

  /** It takes a token even for the guest that is here, as this device may have been signed out. */
  async function restore(key: string, { name }: Owner): Promise<void> {
    const guest = await requestAnonymously<Guest>('POST', '/api/recoveries', { key });
    const visiting = isAnothers(guest);
    switchGuest({ guest, name: name ?? '' });
    if (visiting) markVisitor();
    router.go('', { replace: true });
    toast(t('web.recover.done', { name: isolated(myName()) }));
  }

  async function switchAsAsked(): Promise<void> {
    if (asking) await restore(asking.key, asking.owner);
  }

  function takeKey(): void {
    const key = takeTypedKey() || decode(location.hash.slice(1));
    if (!key) return;
    router.go('recover', { replace: true });
    typed = key;
    void attempt(lookUp);
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void attempt(lookUp);
  }

  onMount(takeKey);
</script>

<svelte:window onhashchange={takeKey} />

<Page title={t('web.recover.title')}>
  <GamePanel game={GAMES[0]?.id ?? ''} title={t('web.recover.title')}>
    <form class="stack" onsubmit={submit}>
      <Field
        label={t('web.recover.key')}
        autocapitalize="characters"
        spellcheck="false"
        dir="ltr"
        enterkeyhint="go"
        bind:value={typed}
        {problem}
        oninput={() => (problem = null)}
      />
      <Button kind="primary" type="submit" large unavailable={busy}>{t('web.recover.go')}</Button>
    </form>
  </GamePanel>
</Page>

{#if asking}
  <Question
    title={asking.owner.name
      ? t('web.recover.question', { name: isolated(asking.owner.name) })
      : t('web.recover.question-unnamed')}
    answers={{ [t('web.recover.switch')]: () => attempt(switchAsAsked) }}
    onclose={() => ((asking = null), (typed = ''))}
  >
    {#if ownGuest()}
      <Sentence parts={t.parts('web.recover.other-guest', { name: myName() })} />
      {t('web.recover.sign-out-after')}
    {:else}
      <Sentence parts={t.parts('web.recover.shared', { name: managedGuests()[0]?.name ?? '' })} />
    {/if}
  </Question>
{/if}
