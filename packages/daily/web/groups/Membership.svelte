<!-- Inviting, and behind a disclosure: leaving, removing a member and changing the link. -->
<script lang="ts">
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import X from '@lucide/svelte/icons/x';

  import { router } from '@tumbletile/ui/app/router.svelte.ts';
  import Button from '@tumbletile/ui/Button.svelte';
  import Disclosure from '@tumbletile/ui/Disclosure.svelte';
  import { request } from '@tumbletile/ui/guest/api.ts';
  import Question from '@tumbletile/ui/Question.svelte';
  import { isolated } from '@tumbletile/ui/room/seating.ts';
  import { toast, toastError } from '@tumbletile/ui/toast.svelte.ts';
  import { t } from '../../messages/index.ts';
  import { GROUP_SIZE, type Group, type GroupMember } from '../../rules/index.ts';
  import LinkDialog from '../LinkDialog.svelte';
  import PlayerName from '../PlayerName.svelte';
  import { todayIn } from '../puzzle-page.ts';
  import { changeLink, keepInvite, keptLink, routeOf } from './group-requests.ts';

  const { group, onchange }: { group: Group; onchange: () => Promise<void> } = $props();

  const { id, title, members } = $derived(group);
  const founder = $derived(members.find((member) => member.founder));
  const alone = $derived(members.length === 1);

  let link: string | null = $state(null);
  let question: { title: string; text: string; answers: Record<string, () => unknown> } | null =
    $state.raw(null);

  function ask(title: string, text: string, acts: [string, () => Promise<unknown>][]): void {
    const answers = acts.map(([label, act]) => [label, () => act().catch(toastError)] as const);
    question = { title, text, answers: Object.fromEntries(answers) };
  }

  const renew = async (): Promise<void> => void (link = await changeLink(id));
  const askToRenew = (text: string): void =>
    ask(t('group.change-link'), text, [[t('group.change-link.confirm'), renew]]);

  async function invite(): Promise<void> {
    link = await keptLink(id);
    if (link) return;
    if (founder?.you) askToRenew(t('group.link-elsewhere'));
    else toast(t('group.link-ask', { name: isolated(founder?.name ?? '') }));
  }

  function askToRemove(member: GroupMember): void {
    const remove = (): Promise<void> =>
      request('DELETE', `${routeOf(id)}/members/${member.id}`).then(onchange);
    ask(t('group.remove', { name: isolated(member.name) }), t('group.remove.about'), [
      // The link goes first, so that they cannot come back in between.
      [t('group.remove.and-change'), () => renew().then(remove)],
      [t('group.remove.only'), remove],
    ]);
  }

  async function leave(): Promise<void> {
    await request('DELETE', `${routeOf(id)}/members/me`);
    keepInvite(id, null);
    router.go(todayIn(group.language), { replace: true });
  }

  function askToLeave(): void {
    const role = alone ? 'last' : founder?.you ? 'founder' : 'member';
    ask(t('group.leave'), t(`group.leave.${role}`), [[t('group.leave.confirm'), leave]]);
  }
</script>

<section class="card stack" aria-label={t('group.members')}>
  {#if alone}<p>{t('group.alone')}</p>{/if}
  {#if members.length < GROUP_SIZE}
    <Button kind={alone ? 'primary' : 'secondary'} onclick={() => invite().catch(toastError)}>
      <UserPlus size={20} />{t('group.invite')}
    </Button>
  {/if}
  <Disclosure label={t('group.members')}>
    <ul>
      {#each members as member (member.id)}
        <li>
          <span><PlayerName name={member.name} you={member.you} /></span>
          {#if member.founder}
            <small class="soft">{t('group.founder')}</small>
          {:else if founder?.you}
            <Button
              kind="quiet"
              icon
              aria-label={t('group.remove', { name: member.name })}
              onclick={() => askToRemove(member)}><X /></Button
            >
          {/if}
        </li>
      {/each}
    </ul>
    {#if founder?.you}
      <Button onclick={() => askToRenew(t('group.change-link.about'))}
        >{t('group.change-link')}</Button
      >
    {/if}
    <Button kind="quiet" onclick={askToLeave}>{t('group.leave')}</Button>
  </Disclosure>
</section>

{#if question}
  <Question title={question.title} answers={question.answers} onclose={() => (question = null)}
    >{question.text}</Question
  >
{/if}

{#if link}
  <LinkDialog
    title={t('group.invite')}
    about={t('group.invite.about')}
    label={t('group.link')}
    {link}
    message={t('group.invitation', { title, link })}
    onclose={() => (link = null)}
  />
{/if}

<style>
  section {
    padding-bottom: var(--space-2);
  }

  ul {
    padding: 0;
    list-style: none;
  }

  li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
    min-height: var(--target);
  }

  span {
    font-weight: 700;
    overflow-wrap: anywhere;
  }
</style>
