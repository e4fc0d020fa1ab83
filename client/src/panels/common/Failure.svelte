<script lang="ts">
  import { t } from '../../text/language.svelte.ts';

  /** Stands in for what could not be loaded or drawn, so it uses no other component. */
  const { text, inline = false }: { text: string; inline?: boolean } = $props();
</script>

<div class={{ page: !inline }}>
  <div class="card stack" role="alert">
    <svelte:element this={inline ? 'p' : 'h1'}>{text}</svelte:element>
    {#if !inline}<p>{t().failure.safe}</p>{/if}
    <button class={['button', inline ? 'small' : 'main']} onclick={() => location.reload()}>
      {t().frame.reload}
    </button>
  </div>
</div>

<style>
  .page {
    max-width: 28rem;
    padding-top: 6vh;
  }
  .card {
    text-align: center;
  }
  h1 {
    font-size: 1.4rem;
  }
</style>
