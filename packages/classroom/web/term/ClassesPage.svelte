<!-- A teacher's pages. `part` is `cards`, `homework`, or a pupil's id. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import Button from '@tumbletile/ui/Button.svelte';
  import ErrorScreen from '@tumbletile/ui/ErrorScreen.svelte';
  import Fetched from '@tumbletile/ui/Fetched.svelte';
  import Page from '@tumbletile/ui/Page.svelte';
  import { t } from '../../messages/index.ts';
  import Cards from './Cards.svelte';
  import Classes from './Classes.svelte';
  import HomeworkForm from './HomeworkForm.svelte';
  import { OpenClass } from './open-class.svelte.ts';
  import './print.css';
  import PupilRecord from './PupilRecord.svelte';
  import TermOverview from './TermOverview.svelte';

  const { id, part }: { id?: string; part?: string } = $props();
</script>

<Page title={t('term.classes')} wide>
  {#snippet actions()}
    {#if id}
      <Button kind="quiet" href={part ? `classes/${id}` : 'classes'}>
        <ArrowLeft size={20} class="mirrored" />{part ? t('term.the-class') : t('term.classes')}
      </Button>
    {/if}
  {/snippet}
  {#if id}
    <Fetched load={() => OpenClass.load(id)}>
      {#snippet children(open)}
        {#if !part}
          <TermOverview {open} />
        {:else if part === 'cards'}
          <Cards {open} />
        {:else if part === 'homework'}
          <HomeworkForm {open} />
        {:else}
          <PupilRecord {open} id={part} />
        {/if}
      {/snippet}
      {#snippet missing(reason)}<ErrorScreen title={t('term.missing')}>{reason}</ErrorScreen
        >{/snippet}
    </Fetched>
  {:else}
    <Classes />
  {/if}
</Page>
