<!-- The key that presses a button, for devices that have keys. -->
<script lang="ts">
  const { name }: { name: string } = $props();
</script>

<kbd aria-hidden="true" data-name={name}></kbd>

<style>
  kbd {
    display: none;
    padding: 0.1em 0.45em;
    border: 1px solid color-mix(in srgb, currentColor 45%, transparent);
    border-radius: 5px;
    font: 700 0.6875rem / 1.3 var(--font-text);
    vertical-align: 0.25em;
  }

  kbd::before {
    content: attr(data-name);
  }

  @media (hover: hover) and (min-width: 60rem) {
    kbd {
      display: inline-block;
    }
  }
</style>
