<script lang="ts">
  import Page from '@tumbletile/ui/Page.svelte';
  import ErrorScreen from '@tumbletile/ui/ErrorScreen.svelte';
  import { t } from '../messages/index.ts';
</script>

<Page title={t('web.not-found.tab')}>
  <ErrorScreen title={t('web.not-found.title')}>{t('web.not-found.advice')}</ErrorScreen>
</Page>
