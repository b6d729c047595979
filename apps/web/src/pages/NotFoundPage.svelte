<script lang="ts">
  import Page from '@tumbletile/ui/Page.svelte';
  import Trouble from '@tumbletile/ui/Trouble.svelte';
</script>

<Page title="No such page">
  <Trouble title="There is no such page"
    >The link may have been cut short on its way to you.</Trouble
  >
</Page>
