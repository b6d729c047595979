<script lang="ts">
  import Button from '@tumbletile/ui/Button.svelte';
  import Choice from '@tumbletile/ui/Choice.svelte';
  import Field from '@tumbletile/ui/Field.svelte';
  import Name from '@tumbletile/ui/Name.svelte';
  import { toast } from '@tumbletile/ui/toast.svelte.ts';
  import { t } from '../messages/index.ts';
  import { NOTICE_MINUTES, type Overview } from '../rules/index.ts';
  import type { Admin } from './admin.svelte.ts';
  import { moment } from './format.ts';

  const { admin, notice }: { admin: Admin; notice: Overview['notice'] } = $props();

  const options = [NOTICE_MINUTES.usual, 60, NOTICE_MINUTES.most].map((value) => ({
    value,
    label: t('admin.notice.lasting', {
      count: value < 60 ? value : value / 60,
      unit: value < 60 ? 'minute' : 'hour',
    }),
  }));

  let text = $state('');
  let minutes = $state(NOTICE_MINUTES.usual);
  let problem: string | null = $state(null);

  async function post(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    try {
      await admin.request('PUT', 'notice', { text, minutes });
      toast(t('admin.notice.posted'));
      admin.changes++;
    } catch (error) {
      problem = (error as Error).message;
    }
  }
</script>

{#if notice}
  <blockquote><Name name={notice.text} /></blockquote>
  <p class="soft">{t('admin.notice.until', { when: moment(notice.until) })}</p>
  <Button onclick={() => admin.remove('notice', t('admin.notice.taken-down'))}>
    {t('admin.notice.take-down')}
  </Button>
{:else}
  <form class="stack" onsubmit={post}>
    <Field
      label={t('admin.notice.label')}
      {problem}
      bind:value={text}
      dir="auto"
      required
      oninput={() => (problem = null)}
    />
    <Choice
      label={t('admin.notice.how-long')}
      {options}
      value={minutes}
      onchange={(chosen) => (minutes = chosen)}
    />
    <Button type="submit">{t('admin.notice.post')}</Button>
  </form>
{/if}

<style>
  blockquote {
    margin: 0;
    padding-inline-start: var(--space-3);
    border-inline-start: 4px solid var(--accent);
    font-weight: 700;
  }
</style>
