<script lang="ts">
  import Page from '../ui/Page.svelte';
</script>

<Page><h1>Tumbletile</h1></Page>
