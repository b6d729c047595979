<!-- A share from 0 to 1. It is a picture: the text beside it gives the figure. -->
<script lang="ts">
  const { share, colour = 'var(--good)' }: { share: number; colour?: string } = $props();
</script>

<span aria-hidden="true"><i style:width="{share * 100}%" style:background={colour}></i></span>

<style>
  span {
    display: block;
    height: var(--bar, 8px);
    overflow: hidden;
    border-radius: 99px;
    outline: 1px solid transparent;
    background: var(--paper-sunken);
  }

  i {
    display: block;
    height: 100%;
    border-radius: inherit;
    forced-color-adjust: none;
    transition: width 0.4s;
  }
</style>
