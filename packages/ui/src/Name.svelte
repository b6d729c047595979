<script lang="ts">
  /** A person's name, isolated so that a right-to-left one cannot reorder the text around it. `clip` keeps it to one line. */
  let { name, clip = false }: { name: string; clip?: boolean } = $props();
</script>

<bdi translate="no" class={{ clip }}>{name}</bdi>

<style>
  bdi {
    overflow-wrap: anywhere;
  }

  .clip {
    display: block;
    width: fit-content;
    min-width: 0;
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
