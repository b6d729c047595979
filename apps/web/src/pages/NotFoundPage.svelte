<script lang="ts">
  import Page from '@tumbletile/ui/Page.svelte';
  import ErrorScreen from '@tumbletile/ui/ErrorScreen.svelte';
</script>

<Page title="No such page">
  <ErrorScreen title="There is no such page"
    >The link may have been cut short on its way to you.</ErrorScreen
  >
</Page>
