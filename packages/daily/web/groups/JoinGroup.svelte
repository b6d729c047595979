<script lang="ts">
  import { request } from '@tumbletile/ui/guest/api.ts';
  import { myName, rememberName } from '@tumbletile/ui/guest/name.ts';
  import NameForm from '@tumbletile/ui/guest/NameForm.svelte';
  import { toastError } from '@tumbletile/ui/toast.svelte.ts';
  import { t } from '../../messages/index.ts';
  import type { GroupInvitation } from '../../rules/index.ts';
  import { preferLanguage } from '../puzzle-language.ts';
  import TitleCard from '../TitleCard.svelte';
  import { routeOf } from './group-requests.ts';

  interface Props {
    id: string;
    invite: string;
    invitation: GroupInvitation;
    onjoin: () => void;
  }

  const { id, invite, invitation, onjoin }: Props = $props();
  const { title, language, size } = $derived(invitation);

  async function join(name: string): Promise<void> {
    await request('POST', `${routeOf(id)}/members`, { name, invite });
    rememberName(name);
    preferLanguage(language);
    onjoin();
  }
</script>

<div>
  <TitleCard word={t('daily.tiles')}>
    <h1 translate="no"><bdi>{title}</bdi></h1>
    <p>{t('group.join.about', { language })}</p>
    <p class="soft">{t('group.size', { count: size })}</p>
    <NameForm
      initial={myName()}
      action={t('group.join')}
      onsubmit={(name) => join(name).catch(toastError)}
    />
  </TitleCard>
</div>

<style>
  div {
    width: min(100%, 28rem);
    margin: 2dvh auto 0;
  }
</style>
